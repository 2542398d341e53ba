//! The `OpenAPI` document, built from the route table and the wire types.

pub mod refs;
mod schemas;

use serde_json::Value;
use utoipa::openapi::path::{HttpMethod, OperationBuilder};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::tag::TagBuilder;
use utoipa::openapi::{
    ComponentsBuilder, Content, ContentBuilder, HeaderBuilder, InfoBuilder, License, Object, OpenApi, OpenApiBuilder,
    Paths, Ref, Required, ResponseBuilder, Server, Type,
};

use super::Served;
use super::admission::Budget;
use super::call::{Call, Timing};
use super::metrics::{Metrics, OPEN_METRICS};
use super::problem::{Code, PROBLEM_JSON};
use super::routes::{PUZZLES, Route};
use crate::solver::Stop;

const DESCRIPTION: &str = "Solves and judges two coding-test puzzles. The content type of a request is not checked, \
    unknown fields are refused, and null means absent. Indices count from 0, except an error's `line`.\n\n\
    Later releases may add fields, codes and reasons, and may change the wording of messages, `stats.states`, which \
    shortest sequence comes back, the suite, and the boards that a seed gives.";

pub struct PuzzleSpec {
    name: &'static str,
    prefix: &'static str,
    rules: &'static str,
    schemas: schemas::Schemas,
}

impl PuzzleSpec {
    pub fn of<P: Served>() -> Self {
        Self { name: P::NAME, prefix: P::SCHEMA_PREFIX, rules: P::RULES, schemas: schemas::of_puzzle::<P>() }
    }

    fn content(&self, schema: &str, example: Option<Value>) -> Content {
        let own = format!("{}{schema}", self.prefix);
        let name = if self.schemas.iter().any(|(name, _)| *name == own) { &own } else { schema };
        ContentBuilder::new().schema(Some(Ref::from_schema_name(name))).example(example).build()
    }

    fn operation(&self, route: &Route) -> OperationBuilder {
        let response_example = route.request.as_ref().map(|(_, example)| reply_to(route, example));
        let success = ResponseBuilder::new()
            .description("The result.")
            .header("x-request-id", header("The request's own id if it is plain, or else a new one."))
            .header("Server-Timing", header("`parse` and `solve`, in milliseconds."))
            .content("application/json", self.content(route.response, response_example));
        let body = route.request.as_ref().map(|(schema, example)| {
            let mut body = RequestBodyBuilder::new()
                .required(Some(Required::True))
                .content("application/json", self.content(schema, example.parse().ok()));
            if *schema == "SolveRequest" {
                body = body.content("text/plain", text_content());
            }
            body.build()
        });
        let statuses: &[u16] = if body.is_some() { &[400, 401, 408, 413, 422, 500, 503] } else { &[401, 500, 503] };
        let operation = OperationBuilder::new()
            .tag(self.name)
            .operation_id(Some(route.path[1..].replace(['/', '-'], "_")))
            .summary(Some(route.summary))
            .description(Some(route.description))
            .request_body(body)
            .response("200", success);
        with_errors(operation, statuses)
    }
}

/// What the route really answers to an example, less the timings that would differ on every run.
fn reply_to(route: &Route, example: &str) -> Value {
    fn settle(value: &mut Value) {
        if let Some(time) = value.get_mut("solve_us") {
            *time = 1.5.into();
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(settle),
            Value::Object(fields) => fields.values_mut().for_each(settle),
            _ => {}
        }
    }
    let (metrics, replies) = (&Metrics::default(), &Budget::new(1));
    let mut call = Call { stop: Stop::default(), metrics, replies, on_worker: true, timing: Timing::default() };
    let reply = (route.run)(&mut call, example).expect("the drift test runs every example");
    let mut value = serde_json::from_slice(&reply.to_vec()).expect("a reply is JSON");
    settle(&mut value);
    value
}

fn header(description: &str) -> utoipa::openapi::Header {
    HeaderBuilder::new().schema(Some(Object::with_type(Type::String))).description(Some(description)).build()
}

fn text_content() -> Content {
    Content::new(Some(Object::with_type(Type::String)))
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
    let codes: Vec<Code> = Code::ALL.iter().copied().filter(|code| code.facts().status == status).collect();
    let meanings: Vec<String> =
        codes.iter().map(|code| format!("- `{}`: {}", code.facts().name, code.facts().meaning)).collect();
    let example = serde_json::to_value(codes[0].because(codes[0].facts().meaning)).ok();
    let content = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).example(example).build();
    let response = ResponseBuilder::new().description(meanings.join("\n")).content(PROBLEM_JSON, content);
    if codes.contains(&Code::Overloaded) {
        response.header("Retry-After", header("Seconds to wait."))
    } else {
        response
    }
}

pub fn document() -> OpenApi {
    let mut paths = Paths::new();
    let mut tags = Vec::new();
    let mut components = ComponentsBuilder::new()
        .schemas_from_iter(schemas::shared())
        .security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    for status in [400, 401, 408, 413, 422, 500, 503] {
        components = components.response(format!("Error{status}"), error_response(status));
    }
    for puzzle in &*PUZZLES {
        let spec = (puzzle.spec)();
        for route in &puzzle.routes {
            let method = if route.request.is_some() { HttpMethod::Post } else { HttpMethod::Get };
            paths.add_path_operation(&route.path, vec![method], spec.operation(route));
        }
        tags.push(TagBuilder::new().name(spec.name).description(Some(spec.rules)).build());
        components = components.schemas_from_iter(spec.schemas);
    }
    for (name, summary, content_type, errors) in [
        ("healthz", "Whether the process is alive", "text/plain", &[][..]),
        ("readyz", "Whether the server wants traffic: 503 once it is stopping", "text/plain", &[503]),
        ("metrics", "Metrics for Prometheus", OPEN_METRICS, &[401]),
    ] {
        let success = ResponseBuilder::new().description("The result.").content(content_type, text_content());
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
