//! The result of a check as one line of JSON. Fields may be added, but never renamed or removed.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use sharkmino_check::{Findings, Trial, Verdict};

use super::{Report, compiler_messages};
use crate::output;

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a str>,
    verdict: Verdict,
    #[serde(flatten)]
    details: Details<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    by_last_line: Option<Box<Self>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    NotBuilt {
        reason: String,
        stderr: &'a str,
    },
    Passed {
        inputs: usize,
        seconds: f64,
        megabytes: u64,
        allowed_seconds: u64,
        allowed_megabytes: u64,
        warnings: Vec<String>,
    },
    Failed {
        input: String,
        expected: i64,
        actual: &'a str,
        mistakes: Vec<&'static str>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        observations: &'a [String],
        #[serde(skip_serializing_if = "str::is_empty")]
        stderr: &'a str,
    },
}

pub fn write_json(out: &mut impl Write, report: &Report, solution: Option<&str>) -> Result<()> {
    let line = match report {
        Ok(findings) => json_line(findings, solution),
        Err(error) => JsonLine {
            solution,
            verdict: Verdict::BuildFailed,
            details: Details::NotBuilt {
                reason: format!("{error:#}"),
                stderr: compiler_messages(error),
            },
            hint: None,
            notes: &[],
            by_last_line: None,
        },
    };
    Ok(writeln!(out, "{}", output::json(&line)?)?)
}

fn json_line<'a>(findings: &'a Findings, solution: Option<&'a str>) -> JsonLine<'a> {
    let Trial { case, expected, run } = &*findings.trial;
    let details = if findings.verdict == Verdict::Passed {
        Details::Passed {
            inputs: findings.right,
            seconds: run.time.as_millis() as f64 / 1000.0,
            megabytes: findings.megabytes(),
            allowed_seconds: findings.limits.time.as_secs(),
            allowed_megabytes: findings.limits.megabytes,
            warnings: findings.warnings(),
        }
    } else {
        Details::Failed {
            input: case.to_string(),
            expected: *expected,
            actual: &run.output,
            mistakes: findings.deepest_failure().mistakes.iter().map(|it| it.id).collect(),
            observations: &findings.observations,
            stderr: &run.last_errors,
        }
    };
    JsonLine {
        solution,
        verdict: findings.verdict,
        details,
        hint: findings.hint(),
        notes: &findings.notes,
        by_last_line: findings.by_last_line.as_ref().map(|it| json_line(it, None).into()),
    }
}
