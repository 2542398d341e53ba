//! The parameters in a URL.

use gridjudge_words::quoted;

use crate::problem::{Code, Problem, RequestFault};

/// The value of each `known` parameter. Any other is refused, since its sender counts on it.
pub fn read<const N: usize>(query: &str, known: [&'static str; N]) -> Result<[Option<String>; N], Problem> {
    let mut values = [const { None }; N];
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let fault = match known.iter().position(|known| *known == name) {
            Some(index) if values[index].replace(value.into_owned()).is_none() => continue,
            Some(index) => return Err(RequestFault::Repeated { name: known[index] }.in_field(known[index])),
            None if known.is_empty() => RequestFault::NoParameters { name: quoted(&name) },
            None => RequestFault::UnknownParameter { name: quoted(&name), known: known.join(", ") },
        };
        return Err(Code::InvalidRequest.because(fault));
    }
    Ok(values)
}
