//! A request is read whole, or refused with its true cause.

use gridjudge_testing::boards::{FIVE_TILTS, SEVEN_MOVES};
use serde_json::json;

use crate::client::Client;

const CANDIES: [&str; 4] = ["######", "#RO..#", "#.B#.#", "######"];
const ROBOT: [&str; 5] = ["00011", "00010", "01011", "11001", "00000"];

#[test]
fn a_request_is_read_whole_or_refused_with_the_true_cause() {
    let client = Client::new();
    let request = json!({"board": CANDIES, "trace": true}).to_string();
    let list = json!(CANDIES);
    for (body, cause) in [
        (format!("[{request}]"), "inside a list"),
        (json!(request).to_string(), "twice"),
        (format!("'{}'", request.replace('"', "")), "cmd.exe"),
        (format!("board={list}&trace=true"), "form-encoded"),
        ("board=%23%23%23%0A%23RO".to_owned(), "form-encoded"),
        (format!("--x\r\nContent-Disposition: form-data; name=board\r\n\r\n{FIVE_TILTS}\r\n--x--"), "multipart"),
        ("[object Object]".to_owned(), "JSON.stringify"),
    ] {
        for route in ["/candies/solve", "/candies/judge"] {
            assert!([400, 422].contains(&client.post_raw(route, &*body).says(cause).status), "{body}");
        }
    }
    for option in ["max_moves", "maxMoves", "MAX-MOVES"] {
        client
            .post_raw("/candies/solve", format!("{option}: 2\n{FIVE_TILTS}"))
            .fails(422, "invalid_board")
            .says("lost");
    }
    let joined = json!({"board": [ROBOT.join("\n")], "answer": 7});
    client.post("/block-move/judge", joined).fails(422, "invalid_board").says("line break");
    client.post("/block-move/solve", json!({"board": ROBOT.map(|row| format!("{row}\n"))})).has(json!({"answer": 7}));
}

#[test]
fn board_text_in_braces_is_no_json_and_a_json_list_may_start_with_its_size() {
    let client = Client::new();
    let in_braces = json!(CANDIES).to_string().replace('[', "{").replace(']', "}");
    client.post_raw("/candies/solve", in_braces).has(json!({"answer": 1}));
    client.post_raw("/block-move/solve", "{0, 0, 0},\n{0, 0, 0},\n{0, 0, 0},\n").has(json!({"answer": 3}));
    client.post_raw("/block-move/solve", "{'board': [[0, 0]]}").fails(400, "malformed_json");
    client.post("/block-move/solve", json!({"board": ["2 3", "000", "000"]})).has(json!({"answer": 2}));
    client.post("/block-move/solve", json!({"board": ["3", "000", "000"]})).says("only 2 rows follow");
}

#[test]
fn a_query_parameter_that_a_route_does_not_take_is_refused() {
    let client = Client::new();
    for route in ["solve", "judge", "hint", "solve/batch", "judge/batch", "stress", "generate"] {
        client.post_raw(&format!("/candies/{route}?max_moves=2"), "{}").fails(422, "invalid_request").says("query");
    }
    client.get("/candies/suite?sead=42").fails(422, "invalid_request").says("the parameters are seed, variant");
    client.get("/candies/mistakes?lang=ko").fails(422, "invalid_request");
    client.post_raw("/candies/solve?", FIVE_TILTS).has(json!({"answer": 5}));
    assert_eq!(client.get("/healthz?probe=1").status, 200);
}

#[test]
fn a_board_of_the_other_puzzle_is_told_so_wherever_it_is_given() {
    let client = Client::new();
    let numbers = json!([[0, 0, 0], [0, 1, 0], [0, 0, 0]]);
    for board in [numbers.clone(), json!(SEVEN_MOVES), json!(ROBOT)] {
        let reply = client.post("/candies/judge", json!({"board": board, "answer": 7}));
        reply.fails(422, "invalid_board").says("this is a board of block move, not of two candies");
    }
    client.post("/candies/solve/batch", json!({"cases": [{"board": numbers}]})).says("`block-move`");
    client.post_raw("/block-move/solve", FIVE_TILTS).fails(422, "invalid_board").says("a board of two candies");
}

#[test]
fn curl_is_named_only_for_a_body_that_is_the_board() {
    let (client, one_line) = (Client::new(), FIVE_TILTS.replace('\n', ""));
    client.post_raw("/candies/solve", &*one_line).says("--data-binary");
    assert!(!client.post("/candies/solve", json!({"board": one_line})).says("one line").text.contains("curl"));
}

#[test]
fn an_error_about_a_cell_of_board_text_has_its_offset() {
    Client::new().post("/block-move/hint", json!({"board": "00\n02"})).has(json!({"offset": 4, "line": 2}));
}
