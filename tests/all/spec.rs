//! The spec, its file and its viewer.

use serde_json::json;

use crate::client::Client;

#[test]
fn the_file_is_what_the_code_generates() {
    let (path, served) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml"), Client::new().get("/openapi.yaml").text);
    if std::env::var_os("UPDATE_SPEC").is_some() {
        std::fs::write(path, &served).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(kept == served, "openapi.yaml has drifted; run `UPDATE_SPEC=1 cargo test spec`");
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
        assert_eq!(schemas[&format!("{own}Move")]["enum"].as_array().unwrap().len(), moves);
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
    client.get("/docs/swagger-initializer.js").says("../openapi.json").says("\"validatorUrl\": \"none\"");
    assert!(client.get("/").header("content-security-policy").contains("script-src 'self';"));
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains('.') || client.get(&format!("/playground/{name}")).status == 200, "{name}");
    }
}

#[test]
fn the_spec_spells_its_words_as_replies_do() {
    let schemas = Client::new().get("/openapi.json").json["components"]["schemas"].clone();
    assert_eq!(schemas["Outcome"]["enum"], serde_json::json!(["solved", "over_limit", "impossible"]));
    assert_eq!(schemas["Verdict"]["enum"], serde_json::json!(["accepted", "wrong_answer"]));
    assert_eq!(schemas["State"]["enum"], serde_json::json!(["playing", "won", "lost"]));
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
        // This loop reads the metrics once for each route before them.
        let count = if path == "/metrics" { nth + 1 } else { replies.len() };
        client.get("/metrics").says(&format!("{{route=\"{path}\",status=\"200\"}} {count}\n"));
    }
}
