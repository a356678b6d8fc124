//! The result of a check as one line of JSON. Fields may be added, but never renamed or removed.

use serde_json::{Value, json};
use sharkmino_check::{Findings, Trial, Verdict};

use super::{Report, compiler_messages};

pub fn line(report: &Report, solution: Option<&str>) -> Value {
    let mut line = match report {
        Ok(findings) => of_findings(findings),
        Err(error) => json!({
            "verdict": Verdict::BuildFailed,
            "reason": format!("{error:#}"),
            "stderr": compiler_messages(error),
        }),
    };
    if let Some((fields, name)) = line.as_object_mut().zip(solution) {
        fields.shift_insert(0, "solution".into(), name.into());
    }
    line
}

fn of_findings(findings: &Findings) -> Value {
    let Trial { case, expected, run } = &*findings.trial;
    let has_passed = findings.verdict == Verdict::Passed;
    let mut line = if has_passed {
        json!({
            "verdict": findings.verdict,
            "inputs": findings.right,
            "seconds": run.time.as_millis() as f64 / 1000.0,
            "megabytes": findings.megabytes(),
            "allowed_seconds": findings.limits.time.as_secs(),
            "allowed_megabytes": findings.limits.megabytes,
            "warnings": findings.warnings(),
        })
    } else {
        json!({
            "verdict": findings.verdict,
            "input": case.to_string(),
            "expected": expected,
            "actual": run.output,
            "mistakes": Value::from_iter(findings.deepest_failure().mistakes.iter().map(|it| it.id)),
        })
    };
    for (name, value) in [
        ("observations", json!(findings.observations)),
        ("stderr", json!((!has_passed).then_some(&run.last_errors))),
        ("hint", json!(findings.hint())),
        ("notes", json!(findings.notes)),
        ("by_last_line", json!(findings.by_last_line.as_deref().map(of_findings))),
    ] {
        if ![json!(null), json!([]), json!("")].contains(&value) {
            line[name] = value;
        }
    }
    line
}
