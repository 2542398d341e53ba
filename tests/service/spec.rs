//! The spec, its file and its viewer.

use gridjudge::Reason;
use gridjudge_api::problem::Code;
use gridjudge_solver::judge::{CoarseReason, Ending};
use gridjudge_words::Language;
use serde_json::{Value, json};

use crate::client::Client;
use crate::schema::{SPEC, listed, resolved};

#[test]
fn the_file_is_served_as_it_is_and_is_of_this_version() {
    let client = Client::new();
    assert_eq!(client.get("/openapi.yaml").text, include_str!("../../openapi.yaml"));
    assert_eq!(client.get("/openapi.json").json, *SPEC);
    assert_eq!(SPEC["info"]["version"], env!("CARGO_PKG_VERSION"));
}

/// An enum that requests take is a list of constants, for which Python's generator keeps plain strings.
/// It cannot parse such a list where a reply must have it, so replies have an ordinary `enum`.
fn words_of(schema: &Value) -> Vec<&str> {
    listed(&schema["oneOf"]).iter().map(|word| word["const"].as_str().unwrap()).collect()
}

#[test]
fn the_spec_has_every_code_and_reason() {
    let components = &SPEC["components"];
    assert_eq!(components["schemas"]["ErrorCode"]["enum"], json!(Code::ALL));
    let reasons = Reason::ALL.iter().map(|reason| json!(reason)).chain([json!(CoarseReason::WRONG_NUMBER)]);
    assert_eq!(components["schemas"]["Reason"]["enum"], reasons.collect::<Value>());
    assert_eq!(words_of(&components["schemas"]["Ending"]), Ending::NAMED.map(|(name, _)| name));
    for code in Code::ALL {
        let meanings = components["responses"][format!("Error{}", code.status())]["description"].as_str();
        let is_described = meanings.is_some_and(|meanings| meanings.contains(code.meaning(Language::English)));
        // No operation of the spec gives these: they are for a wrong path or method, or for a runtime's file.
        assert_eq!(is_described, ![404, 405, 412, 416].contains(&code.status()), "{code:?}");
    }
}

/// The service lists the fields that it takes when it is sent one that it does not.
#[test]
fn the_spec_has_every_field_of_every_request() {
    fn assert_has(schema: &Value, error: &Value, path: &str) {
        let taken = error["detail"].as_str().unwrap().split_once("the fields are ").unwrap().1.split(", ");
        let mut taken: Vec<&str> = taken.collect();
        taken.sort_unstable();
        assert!(resolved(schema)["properties"].as_object().unwrap().keys().eq(&taken), "{path}: {taken:?}");
    }
    let client = Client::new();
    for (path, methods) in SPEC["paths"].as_object().unwrap().iter().filter(|(_, methods)| methods["post"].is_object())
    {
        let request = resolved(&methods["post"]["requestBody"]["content"]["application/json"]["schema"]);
        let ask = |body| client.post(path, body).json;
        assert_has(request, &ask(json!({"?": 1})), path);
        if path.ends_with("batch") {
            assert_has(
                &request["properties"]["cases"]["items"],
                &ask(json!({"cases": [{"?": 1}]}))["results"][0]["error"],
                path,
            );
        } else if path.ends_with("stress") {
            assert_has(&request["properties"]["runs"]["items"], &ask(json!({"runs": [{"?": 1}]})), path);
        } else if path.ends_with("score") {
            assert_has(&request["properties"]["runs"]["items"], &ask(json!({"key": "", "runs": [{"?": 1}]})), path);
        }
    }
}

/// Timings, and a hunt's state, differ from one run or build to the next.
fn settled(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(settled).collect(),
        Value::Object(fields) => {
            let varies = |name: &str| name == "solve_us" || name == "state" && fields.contains_key("cases_run");
            fields.iter().filter(|(name, _)| !varies(name)).map(|(name, field)| (name, settled(field))).collect()
        }
        plain => plain.clone(),
    }
}

#[test]
fn every_reference_resolves_and_each_puzzle_keeps_to_its_own_schemas() {
    let spec = Client::new().get("/openapi.json");
    for reference in spec.text.split("\"$ref\":\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(spec.json.pointer(reference).is_some_and(|target| target.get("$ref").is_none()), "{reference}");
    }
    let schemas = spec.json["components"]["schemas"].as_object().unwrap();
    for (puzzle, own, other, moves) in
        [("/candies", "Candies", "BlockMove", 4), ("/block-move", "BlockMove", "Candies", 8)]
    {
        assert_eq!(words_of(&schemas[&format!("{own}Move")]).len(), moves);
        let parts = schemas.iter().chain(spec.json["paths"].as_object().unwrap());
        for (name, part) in parts.filter(|(name, _)| name.starts_with(own) || name.starts_with(puzzle)) {
            assert!(!part.to_string().contains(other), "{name}");
        }
    }
    assert_eq!(
        schemas["CandiesSolution"]["required"],
        json!(["answer", "outcome", "shortest", "moves", "warnings", "stats"])
    );
    assert!(schemas["BlockMoveSolveRequest"]["properties"].get("max_moves").is_none());
}

#[test]
fn the_viewer_and_the_playground_are_served_from_the_binary() {
    let client = Client::new();
    assert_eq!(client.get("/docs").header("location"), "docs/");
    assert!(!client.get("/docs/").says("swagger-ui-bundle.js").text.contains("https://"));
    client.get("/docs/start.js").says("../openapi.json").says("validatorUrl: \"none\"");
    client.get("/docs/swagger-ui-bundle.js").says("SwaggerUIBundle");
    client.get("/docs/swagger-ui.css").says(".swagger-ui");
    assert!(client.get("/").header("content-security-policy").contains("script-src 'self';"));
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/playground/web")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains('.') || client.get(&format!("/playground/{name}")).status == 200, "{name}");
    }
}

#[test]
fn the_bounds_of_generate_are_each_puzzles_own() {
    let schemas = Client::new().get("/openapi.json").json["components"]["schemas"].clone();
    let bounds =
        |name: &str, side: &str| ["minimum", "maximum"].map(|bound| schemas[name]["properties"][side][bound].clone());
    assert_eq!(bounds("CandiesGenerateRequest", "rows"), [3, 32]);
    assert_eq!(bounds("BlockMoveGenerateRequest", "cols"), [2, 500]);
}

#[test]
fn every_route_in_the_spec_answers_and_is_counted_under_its_own_name() {
    let client = Client::new();
    for (nth, (path, methods)) in client.get("/openapi.json").json["paths"].as_object().unwrap().iter().enumerate() {
        let examples = methods.pointer("/post/requestBody/content").and_then(|content| content.as_object());
        let bodies = examples.into_iter().flatten().map(|(_, content)| &content["example"]);
        let posted: Vec<_> =
            bodies.map(|body| client.post_raw(path, body.as_str().map_or(body.to_string(), String::from))).collect();
        let replies = if posted.is_empty() { vec![client.get(path)] } else { posted };
        assert!(replies.iter().all(|reply| reply.status == 200), "{path}");
        if let Some(example) = methods.pointer("/post/responses/200/content/application~1json/example") {
            assert_eq!(settled(&replies[0].json), settled(example), "{path}");
        }
        // This loop reads the metrics once for each route before them.
        let count = if path == "/metrics" { nth + 1 } else { replies.len() };
        client.get("/metrics").says(&format!("{{route=\"{path}\",status=\"200\"}} {count}\n"));
    }
}

#[test]
fn every_puzzle_route_is_in_the_spec_and_needs_the_token() {
    let client = Client::with(|config| config.token = Some("t".into()));
    let source = concat!(include_str!("../../src/http/router.rs"), include_str!("../../src/http/practice/mod.rs"));
    let paths = source.split(".route(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let of_puzzles: Vec<&str> =
        paths.filter(|path| path.starts_with("/candies") || path.starts_with("/block")).collect();
    assert_eq!(of_puzzles.len(), 20);
    for path in of_puzzles {
        for method in SPEC["paths"][path].as_object().expect(path).keys() {
            let reply = if method == "get" { client.get(path) } else { client.post_raw(path, "{}") };
            assert!(reply.fails(401, "unauthorized").header("server-timing").starts_with("parse;dur="));
        }
    }
}
