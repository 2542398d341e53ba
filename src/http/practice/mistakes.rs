//! The known mistakes: their list, and which of them give a submission's answers.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::RawQuery;
use gridjudge_api::judge::{Judged, Submitted};
use gridjudge_api::practice::MistakeList;
use gridjudge_api::query;
use gridjudge_hunt::mistakes::{self, Behaviour, Diagnosis, Evidence, Explanation, Lead, Mistakes, Suspect};
use gridjudge_solver::judge::Reason;
use gridjudge_solver::{Stop, Stopped};
use gridjudge_words::Language;

use crate::http::error::ApiError;
use crate::http::json::Json;
use crate::http::judge::Diagnose;

/// A diagnosis leaves this much of the deadline for writing the verdicts.
const WRITING_TIME: Duration = Duration::from_secs(1);

pub async fn list<P: Mistakes>(
    Extension(language): Extension<Language>,
    RawQuery(parameters): RawQuery,
) -> Result<Json<MistakeList>, ApiError> {
    query::read(&parameters.unwrap_or_default(), [])?;
    let mistakes = P::mistakes().iter().map(|mistake| Explanation::of::<P>(mistake.id, P::CAP, language));
    Ok(Json(MistakeList { mistakes: mistakes.collect() }))
}

impl<P: Mistakes> Diagnose for P {
    fn diagnose<'a>(
        cases: impl Iterator<Item = (&'a Submitted<P>, &'a mut Judged<P>)>,
        language: Language,
        stop: &Stop,
    ) -> Result<Vec<Lead>, Stopped> {
        let (mut evidence, mut lists) = (Vec::new(), Vec::new());
        for (case, judged) in cases {
            let Judged::Revealed(verdict) = judged else { continue };
            let list = verdict.suspects.insert(Vec::new());
            let behaviour = match &case.claim {
                Ok(claim) => Behaviour::Answers(case.board.as_modelled(claim.number())),
                Err(fault) if fault.reason == Reason::RuntimeError => Behaviour::Crashes,
                // No model hangs or prints junk, so such a run is evidence for none.
                Err(_) => continue,
            };
            evidence.push(Evidence {
                board: &case.board,
                variant: case.variant,
                right: verdict.expected.answer,
                behaviour,
            });
            lists.push(list);
        }
        let Diagnosis { suspects, per_board } = mistakes::diagnose(&evidence, &stop.leaving(WRITING_TIME))?;

        let mut explained = HashMap::new();
        for ((list, ids), seen) in lists.into_iter().zip(&per_board).zip(&evidence) {
            let cap = seen.variant.cap;
            for &id in ids {
                let explanation = explained.entry((id, cap));
                list.push(Arc::clone(explanation.or_insert_with(|| Arc::new(Explanation::of::<P>(id, cap, language)))));
            }
        }
        let lead = |Suspect { id, explains, failures }| {
            // Words that name a cap are those of the first case for which the mistake is a lead.
            let first = per_board.iter().position(|ids| ids.contains(&id));
            let cap = first.map_or(P::CAP, |nth| evidence[nth].variant.cap);
            Lead { explanation: Explanation::of::<P>(id, cap, language), explains, failures }
        };
        Ok(suspects.into_iter().map(lead).collect())
    }
}
