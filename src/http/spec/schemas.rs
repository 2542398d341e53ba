//! The spec's schemas: those that all puzzles share, and each puzzle's own.

use serde_json::{Value, json};
use utoipa::PartialSchema;
use utoipa::openapi::schema::{AdditionalProperties, ArrayItems};
use utoipa::openapi::{RefOr, Schema};

use crate::hunt::RankedLine;
use crate::hunt::Verdict;
use crate::judge::{Ending, Reason};
use crate::puzzles::{Contest, each_puzzle};
use crate::solver::{Cap, Engine, Move};
use crate::wire::problem::{Code, Details};
use crate::wire::{report, requests, responses, stress};

pub type Schemas = Vec<(String, RefOr<Schema>)>;

const REF_PREFIX: &str = "#/components/schemas/";

fn written(schema: Value) -> RefOr<Schema> {
    serde_json::from_value(schema).expect("the drift test builds every schema")
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("{REF_PREFIX}{name}")})
}

/// An object all of whose fields are always present.
fn record(description: &str, fields: &[(&str, Value)]) -> RefOr<Schema> {
    let required: Vec<&str> = fields.iter().map(|(name, _)| *name).collect();
    let properties: Value = fields.iter().cloned().collect();
    written(json!({"type": "object", "description": description, "required": required, "properties": properties}))
}

/// One of some words, in a request. An `enum` would make generated clients refuse a plain string that a variable holds.
fn sent_word(description: &str, words: &[&str]) -> Value {
    let (description, pattern) =
        (format!("{description} `{}`.", words.join("`, `")), format!("^({})$", words.join("|")));
    json!({"type": "string", "description": description, "pattern": pattern})
}

pub fn shared() -> Schemas {
    let (text, index) = (|| json!({"type": "string"}), || json!({"type": "integer", "minimum": 0}));
    let words =
        |description, words: Vec<&str>| written(json!({"type": "string", "description": description, "enum": words}));
    let mut warning_codes = each_puzzle!(|P| P::WARNINGS).concat();
    warning_codes.sort_unstable();
    warning_codes.dedup();
    let cap = json!({
        "description": "The most moves that count as a solution; 10 if absent.",
        "oneOf": [index(), sent_word("No cap:", &["unlimited"])],
    });
    let id = json!({
        "description": "The caller's own name for a case, which its result repeats.",
        "oneOf": [{"type": "string", "maxLength": 200}, {"type": "integer"}],
    });
    let whole = json!({"type": "integer"});
    let place = json!({
        "description": "As a position, though a program's cell may be on a wall or off the board.",
        "type": "object",
        "additionalProperties":
            {"type": ["object", "null"], "required": ["row", "col"], "properties": {"row": whole, "col": whole}},
    });
    let failures = Verdict::FAILURES.map(Verdict::name);
    let ending = sent_word("How a run ended; the first if absent:", &Ending::NAMED.map(|(name, _)| name));
    let schemas = vec![
        ("Cell", record("Counted from 0 at the top left.", &[("row", index()), ("col", index())])),
        ("Ending", written(ending)),
        ("Id", written(id)),
        ("Observation", report::Fact::schema()),
        ("Paragraph", report::Told::schema()),
        ("Place", written(place)),
        ("Run", with_no_other_fields(stress::SentRun::schema())),
        ("RankedLine", RankedLine::schema()),
        ("Recording", words("What a program is to write to stderr.", vec!["queue", "lines", "time"])),
        ("Stage", words("How far a hunt has come.", vec!["testing", "shrinking", "diagnosing", "done"])),
        ("StressVerdict", words("How the program failed.", failures.into())),
        ("ErrorCode", words("Later releases may add codes.", Code::ALL.iter().map(|code| code.name()).collect())),
        (
            "Lead",
            record(
                "A known mistake that gives exactly `explains` of the `failures` wrong answers that were weighed.",
                &[
                    ("id", text()),
                    ("description", text()),
                    ("fix", text()),
                    ("explains", index()),
                    ("failures", index()),
                ],
            ),
        ),
        ("MaxMoves", written(cap)),
        ("Mistake", record("A known mistake.", &[("id", text()), ("description", text()), ("fix", text())])),
        ("MistakeList", responses::MistakeList::schema()),
        ("Outcome", responses::OutcomeName::schema()),
        ("Problem", Details::schema()),
        ("Reason", words("Later releases may add reasons.", Reason::ALL.iter().map(|reason| reason.name()).collect())),
        ("State", words("Whether a game goes on.", vec!["playing", "won", "lost"])),
        ("Stats", responses::Stats::schema()),
        ("Verdict", responses::Verdict::schema()),
        (
            "Warning",
            record(
                "The board is solved all the same.",
                &[("code", json!({"type": "string", "enum": warning_codes})), ("message", text())],
            ),
        ),
    ];
    schemas.into_iter().map(|(name, schema)| (name.to_owned(), schema)).collect()
}

fn board_schemas<P: Contest>() -> [(&'static str, RefOr<Schema>); 6] {
    let side = P::FORMAT.max_side;
    let list = |items: Value| json!({"type": "array", "items": items, "minItems": 1, "maxItems": side});
    let cells = list(P::SCHEMAS.cell.parse().expect("a cell's schema is JSON"));
    let text = json!({"type": "string"});
    // A list of one kind is named beside the wider list that covers it, since Python's types take neither for the other.
    let board = json!({
        "description": format!(
            "A list of rows, each a string or a list of cells, or one string of board text: an input file or a \
             literal pasted from code. At most {side}x{side}."
        ),
        "anyOf": [list(cells.clone()), list(text.clone()), list(json!({"oneOf": [text, cells]})), text],
    });
    let moves = json!({
        "description": "A list, or one string with or without spaces, in any case. At most 500,000 in a request.",
        "anyOf": [{"type": "array", "items": text}, {"type": "array", "items": to("Move")}, text],
    });
    let piece = |description| {
        let forms = if P::SCHEMAS.pieces_fall { json!([to("Cell"), {"type": "null"}]) } else { json!([to("Cell")]) };
        json!({"description": description, "oneOf": forms})
    };
    let pieces: Vec<_> = P::SCHEMAS.pieces.iter().map(|&(name, meaning)| (name, piece(meaning))).collect();
    let problems: Vec<&str> = P::PROBLEMS.iter().map(|&(number, _)| number).collect();
    [
        ("Variant", written(sent_word("Which problem; the first if absent:", &problems))),
        ("Board", written(board)),
        ("Rows", written(list(if P::FORMAT.numeric { cells } else { text }))),
        ("Move", written(json!({"type": "string", "enum": P::Move::ALL}))),
        ("Moves", written(moves)),
        ("Position", record("Where the pieces are.", &pieces)),
    ]
}

fn with_no_other_fields(mut schema: RefOr<Schema>) -> RefOr<Schema> {
    if let RefOr::T(Schema::Object(object)) = &mut schema {
        object.additional_properties = Some(Box::new(AdditionalProperties::FreeForm(false)));
    }
    schema
}

/// The bounds on the sides are the puzzle's own.
fn generate_request<P: Contest>() -> RefOr<Schema> {
    let mut schema = json!(requests::GenerateRequest::schema());
    for (side, least) in [("rows", P::MIN_SIZE.0), ("cols", P::MIN_SIZE.1)] {
        schema["properties"][side]["minimum"] = least.into();
        schema["properties"][side]["maximum"] = P::FORMAT.max_side.into();
    }
    written(schema)
}

/// A puzzle's schemas, under its prefix and referring to each other by it.
pub fn of_puzzle<P: Contest>() -> Schemas {
    let sent = [
        ("SolveRequest", requests::SolveRequest::<P>::schema()),
        ("SolveCase", requests::SolveCase::<P>::schema()),
        ("SolveBatch", requests::SolveBatch::<P>::schema()),
        ("JudgeRequest", requests::JudgeRequest::<P>::schema()),
        ("JudgeCase", requests::JudgeCase::<P>::schema()),
        ("JudgeBatch", requests::JudgeBatch::<P>::schema()),
        ("HintRequest", requests::HintRequest::<P>::schema()),
        ("StressRequest", stress::StressRequest::<P>::schema()),
        ("GenerateRequest", generate_request::<P>()),
    ];
    let mut schemas = Vec::from(board_schemas::<P>());
    schemas.extend(sent.map(|(name, schema)| (name, with_no_other_fields(schema))));
    schemas.extend([
        ("Solution", responses::Solved::<P>::schema()),
        ("SolveResponse", responses::SolveResponse::<P>::schema()),
        ("SolveResult", responses::SolveResult::<P>::schema()),
        ("SolvedBatch", responses::SolvedBatch::<P>::schema()),
        ("Judgement", responses::Judged::<P>::schema()),
        ("JudgeResponse", responses::JudgeResponse::<P>::schema()),
        ("JudgeResult", responses::JudgeResult::<P>::schema()),
        ("JudgedBatch", responses::JudgedBatch::<P>::schema()),
        ("Hint", responses::HintReply::<P>::schema()),
        ("HintOption", responses::OptionReply::<P>::schema()),
        ("StressReply", stress::StressReply::<P>::schema()),
        ("StressBoard", stress::StressBoard::<P>::schema()),
        ("StressReport", report::StressReport::schema()),
        ("Departure", report::Step::schema()),
        ("Case", responses::GeneratedCase::<P>::schema()),
        ("Generated", responses::Generated::<P>::schema()),
        ("SuiteCase", responses::SuiteCase::<P>::schema()),
        ("Suite", responses::Suite::<P>::schema()),
    ]);
    let own: Vec<&str> = schemas.iter().map(|(name, _)| *name).collect();
    let each = |(name, mut schema)| {
        specialise::<P>(&mut schema, &own);
        (format!("{}{name}", P::SCHEMAS.prefix), schema)
    };
    schemas.into_iter().map(each).collect()
}

fn specialise<P: Contest>(schema: &mut RefOr<Schema>, own: &[&str]) {
    let parts: Vec<&mut RefOr<Schema>> = match schema {
        RefOr::Ref(reference) => {
            if own.contains(&&reference.ref_location[REF_PREFIX.len()..]) {
                reference.ref_location.insert_str(REF_PREFIX.len(), P::SCHEMAS.prefix);
            }
            return;
        }
        RefOr::T(Schema::Object(object)) => {
            object.properties.retain(|name, _| name != "max_moves" || P::CAP != Cap::Unlimited);
            object.properties.values_mut().collect()
        }
        RefOr::T(Schema::Array(array)) => match &mut array.items {
            ArrayItems::RefOrSchema(items) => vec![items],
            ArrayItems::False => return,
        },
        RefOr::T(Schema::OneOf(forms)) => forms.items.iter_mut().collect(),
        RefOr::T(Schema::AnyOf(forms)) => forms.items.iter_mut().collect(),
        RefOr::T(Schema::AllOf(parts)) => parts.items.iter_mut().collect(),
        RefOr::T(_) => return,
    };
    for part in parts {
        specialise::<P>(part, own);
    }
}
