//! Holding a reply to openapi.yaml, so that the file cannot drift from the code.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

pub static SPEC: LazyLock<Value> = LazyLock::new(|| yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap());
static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);

pub fn resolved(part: &Value) -> &Value {
    part["$ref"].as_str().map_or(part, |reference| SPEC.pointer(&reference[1..]).expect(reference))
}

pub fn listed(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A route that the spec has gives only the statuses, the media types and the JSON that it lists. Any other that
/// fails gives a problem.
#[track_caller]
pub fn assert_is_described(method: &str, path: &str, status: u16, media_type: &str, json: &Value) {
    let responses = &SPEC["paths"][path][method.to_lowercase()]["responses"];
    let problem = json!({"$ref": "#/components/schemas/Problem"});
    let essence = |media_type: &str| media_type.split(';').next().unwrap().to_owned();
    let schema = match responses {
        Value::Null if media_type == "application/problem+json" => &problem,
        Value::Null => return,
        _ => {
            let mut contents = resolved(&responses[status.to_string()])["content"].as_object().into_iter().flatten();
            let content = contents.find(|(listed, _)| essence(listed) == essence(media_type));
            content.map_or(&Value::Null, |(_, content)| &content["schema"])
        }
    };
    assert!(schema.is_object(), "the spec has no {status} with {media_type} for {method} {path}");
    if media_type.ends_with("json") {
        let known =
            Arc::clone(VALIDATORS.lock().unwrap().entry(schema.to_string()).or_insert_with(|| validator(schema)));
        known
            .validate(json)
            .unwrap_or_else(|fault| panic!("{path} at {}: {:.300}", fault.instance_path(), fault.to_string()));
    }
}

fn validator(schema: &Value) -> Arc<Validator> {
    let mut whole = closed(schema);
    whole["components"] = json!({"schemas": closed(&SPEC["components"]["schemas"])});
    Arc::new(jsonschema::draft202012::new(&whole).unwrap())
}

/// The spec lets a later release add fields, but this one must send none that it does not describe.
fn closed(part: &Value) -> Value {
    match part {
        Value::Array(items) => items.iter().map(closed).collect(),
        Value::Object(fields) => {
            // The parts of an `allOf` describe one object between them.
            let inner = |(name, field): (&String, &Value)| {
                (name.clone(), if name == "allOf" { field.clone() } else { closed(field) })
            };
            let mut fields: serde_json::Map<_, _> = fields.iter().map(inner).collect();
            fields.extend(fields.contains_key("$ref").then(|| ("unevaluatedProperties".to_owned(), false.into())));
            fields.into()
        }
        plain => plain.clone(),
    }
}

#[test]
fn a_reply_that_the_spec_does_not_describe_is_noticed() {
    let is_described = |status, json: &Value| {
        std::panic::catch_unwind(|| assert_is_described("GET", "/candies/mistakes", status, "application/json", json))
            .is_ok()
    };
    let mistake = json!({"id": "a", "description": "b", "fix": "c"});
    assert!(is_described(200, &json!({"mistakes": [mistake]})));
    assert!(!is_described(201, &json!({"mistakes": [mistake]})));
    assert!(!is_described(200, &json!({"mistakes": [{"id": "a"}]})));
    assert!(!is_described(200, &json!({"mistakes": [{"id": "a", "description": "b", "fix": "c", "more": 1}]})));
}
