//! The document itself: its paths, examples and errors.

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use serde_json::Value;
use tower::ServiceExt;
use utoipa::openapi::path::{HttpMethod, OperationBuilder, Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::tag::TagBuilder;
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, HeaderBuilder, InfoBuilder, License, Object, ObjectBuilder, OpenApi,
    OpenApiBuilder, Paths, Ref, Required, ResponseBuilder, Server, Type,
};

use super::endpoints::{ENDPOINTS, Endpoint};
use super::schemas;
use crate::cases::MAX_SEED;
use crate::http::error::PROBLEM_JSON;
use crate::http::metrics::OPEN_METRICS;
use crate::puzzles::{Contest, each_puzzle};
use crate::wire::problem::Code;
use crate::words::{Language, Message};

const DESCRIPTION: &str = "Solves and judges two coding-test puzzles. The content type of a request is not checked, \
    unknown fields are refused, and null means absent. Indices count from 0, except an error's `line`. \
    Prose is in Korean when `Accept-Language` prefers it, and otherwise in English.\n\n\
    Later releases may add fields, codes and reasons, and may change the wording of messages, `stats.states`, which \
    shortest sequence comes back, the suite, and the boards that a seed gives.";

struct PuzzleSpec {
    name: &'static str,
    facts: crate::puzzles::Schemas,
    example_text: String,
    /// A shortest way on the example board.
    example_win: String,
    schemas: schemas::Schemas,
}

impl PuzzleSpec {
    fn of<P: Contest>() -> Self {
        let board = P::parse(P::SCHEMAS.example_board).expect("the example is a board");
        let win: Vec<String> =
            board.solve(P::CAP).moves().unwrap_or_default().iter().map(ToString::to_string).collect();
        let (example_text, example_win) = (board.text(), win.join(" "));
        Self { name: P::NAME, facts: P::SCHEMAS, example_text, example_win, schemas: schemas::of_puzzle::<P>() }
    }

    fn content(&self, schema: &str, example: Option<Value>) -> Content {
        let own = format!("{}{schema}", self.facts.prefix);
        let name = if self.schemas.iter().any(|(name, _)| *name == own) { &own } else { schema };
        ContentBuilder::new().schema(Some(Ref::from_schema_name(name))).example(example).build()
    }

    fn suite_query(&self) -> [Parameter; 2] {
        let seed = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)).maximum(Some(MAX_SEED));
        let variant = Ref::from_schema_name(format!("{}Variant", self.facts.prefix));
        let optional =
            |name| ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query).required(Required::False);
        [optional("seed").schema(Some(seed)).build(), optional("variant").schema(Some(variant)).build()]
    }

    async fn operation(&self, path: &str, endpoint: &Endpoint, routes: &Router) -> OperationBuilder {
        let own = |example: &str| {
            example
                .replace("BOARD", self.facts.example_board)
                .replace("MOVES", self.facts.example_moves)
                .replace("WIN", &self.example_win)
        };
        let request = endpoint.request.map(|(schema, example)| (schema, own(example)));
        let response_example = match &request {
            Some((_, example)) => Some(reply_to(routes, path, example).await),
            None => None,
        };
        let success = ResponseBuilder::new()
            .description("The result.")
            .header("x-request-id", header("The request's own id if it is plain, or else a new one."))
            .header("Server-Timing", header("`parse` and `solve`, in milliseconds."))
            .content("application/json", self.content(endpoint.response, response_example));
        let body = request.map(|(schema, example)| {
            let mut body = RequestBodyBuilder::new()
                .required(Some(Required::True))
                .content("application/json", self.content(schema, example.parse().ok()));
            if schema == "SolveRequest" {
                body =
                    body.content("text/plain", text_content().example(Some(self.example_text.clone().into())).build());
            }
            body.build()
        });
        let operation = OperationBuilder::new()
            .tag(self.name)
            .operation_id(Some(path[1..].replace(['/', '-'], "_")))
            .summary(Some(endpoint.summary))
            .description(Some(endpoint.description))
            .parameters(endpoint.has_suite_query().then(|| self.suite_query()))
            .request_body(body)
            .response("200", success);
        with_errors(operation, endpoint.error_statuses())
    }
}

/// What the route really answers to an example, less the timings that would differ on every run.
async fn reply_to(routes: &Router, path: &str, example: &str) -> Value {
    fn settle(value: &mut Value) {
        if let Some(time) = value.get_mut("solve_us") {
            *time = 1.5.into();
        }
        // It changes with every edit of the source.
        if let Some(state) = value.get("cases_run").is_some().then(|| value.get_mut("state")).flatten() {
            *state = "...".into();
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(settle),
            Value::Object(fields) => fields.values_mut().for_each(settle),
            _ => {}
        }
    }
    let request = Request::post(path).body(Body::from(example.to_owned())).expect("the paths are well formed");
    let Ok(response) = routes.clone().oneshot(request).await;
    let reply = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    let mut value = serde_json::from_slice(&reply).expect("the drift test runs every example");
    settle(&mut value);
    value
}

fn header(description: &str) -> utoipa::openapi::Header {
    HeaderBuilder::new().schema(Some(Object::with_type(Type::String))).description(Some(description)).build()
}

fn text_content() -> ContentBuilder {
    ContentBuilder::new().schema(Some(Object::with_type(Type::String)))
}

fn with_errors(mut operation: OperationBuilder, statuses: &[u16]) -> OperationBuilder {
    for status in statuses {
        operation = operation.response(status.to_string(), Ref::from_response_name(format!("Error{status}")));
    }
    if statuses.contains(&401) {
        // The empty requirement says that a server may have no token.
        operation =
            operation.security(SecurityRequirement::default()).security(SecurityRequirement::new("token", [""; 0]));
    }
    operation
}

fn error_response(status: u16) -> ResponseBuilder {
    let codes: Vec<Code> = Code::ALL.iter().copied().filter(|code| code.status() == status).collect();
    let meanings: Vec<String> =
        codes.iter().map(|code| format!("- `{}`: {}", code.name(), code.meaning(Language::English))).collect();
    let example = serde_json::to_value(
        codes[0].because(Message::verbatim(codes[0].meaning(Language::English))).details(Language::English),
    )
    .ok();
    let content = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).example(example).build();
    let response = ResponseBuilder::new().description(meanings.join("\n")).content(PROBLEM_JSON, content);
    if codes.contains(&Code::Overloaded) {
        response.header("Retry-After", header("Seconds to wait."))
    } else {
        response
    }
}

/// `routes` answer the examples.
pub async fn document(routes: Router) -> OpenApi {
    let mut paths = Paths::new();
    let mut tags = Vec::new();
    let mut components = ComponentsBuilder::new()
        .schemas_from_iter(schemas::shared())
        .security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    for &status in ENDPOINTS[0].error_statuses() {
        components = components.response(format!("Error{status}"), error_response(status));
    }
    for spec in each_puzzle!(|P| PuzzleSpec::of::<P>()) {
        for endpoint in ENDPOINTS {
            let path = format!("/{}/{}", spec.name, endpoint.path);
            let method = if endpoint.request.is_some() { HttpMethod::Post } else { HttpMethod::Get };
            paths.add_path_operation(&path, vec![method], spec.operation(&path, endpoint, &routes).await);
        }
        let rules = Language::English.find(&format!("{}.rules", spec.name));
        tags.push(TagBuilder::new().name(spec.name).description(rules).build());
        components = components.schemas_from_iter(spec.schemas);
    }
    for (name, summary, content_type, errors) in [
        ("healthz", "Whether the process is alive", "text/plain", &[][..]),
        ("readyz", "Whether the server wants traffic: 503 once it is stopping", "text/plain", &[503]),
        ("metrics", "Metrics for Prometheus", OPEN_METRICS, &[401]),
    ] {
        let success = ResponseBuilder::new().description("The result.").content(content_type, text_content().build());
        let operation = OperationBuilder::new().tag("service").operation_id(Some(name)).summary(Some(summary));
        paths.add_path_operation(
            format!("/{name}"),
            vec![HttpMethod::Get],
            with_errors(operation.response("200", success), errors),
        );
    }
    tags.push(TagBuilder::new().name("service").description(Some("Health and metrics.")).build());
    let info = InfoBuilder::new()
        .title("gridjudge")
        .version(env!("CARGO_PKG_VERSION"))
        .description(Some(DESCRIPTION))
        .license(Some(License::new("MIT")));
    let servers = Some([Server::new(".")]);
    OpenApiBuilder::new()
        .info(info)
        .servers(servers)
        .tags(Some(tags))
        .paths(paths)
        .components(Some(components.build()))
        .build()
}
