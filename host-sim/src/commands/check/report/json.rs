//! The result of a check as one line of JSON. Fields may be added, but never renamed or removed.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use sharkmino_check::{BuildFailure, Trial, Verdict};

use super::{Report, Shown};
use crate::output;

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a str>,
    verdict: Verdict,
    #[serde(flatten)]
    details: Details<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    NotBuilt {
        reason: &'a str,
        stderr: &'a str,
    },
    Passed {
        inputs: usize,
        seconds: f64,
        megabytes: u64,
        allowed_seconds: u64,
        allowed_megabytes: u64,
        warnings: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hint: Option<&'a str>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        notes: &'a [String],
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
        #[serde(skip_serializing_if = "Option::is_none")]
        hint: Option<String>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        notes: &'a [String],
    },
}

impl Report {
    pub fn write_json(&self, out: &mut impl Write, solution: Option<&str>) -> Result<()> {
        let details = match self {
            Self::NotBuilt(BuildFailure { reason, messages }) => {
                Details::NotBuilt { reason, stderr: messages.as_deref().unwrap_or_default() }
            }
            Self::Ran(findings) => Shown(findings).details(),
        };
        let line = JsonLine { solution, verdict: self.verdict(), details };
        Ok(writeln!(out, "{}", output::json(&line)?)?)
    }
}

impl<'a> Shown<'a> {
    fn details(&self) -> Details<'a> {
        let Trial { case, expected, run } = &*self.0.trial;
        if self.verdict == Verdict::Passed {
            return Details::Passed {
                inputs: self.right,
                seconds: run.time.as_millis() as f64 / 1000.0,
                megabytes: self.megabytes(),
                allowed_seconds: self.limits.time.as_secs(),
                allowed_megabytes: self.limits.megabytes,
                warnings: self.warnings(),
                hint: self.0.speed_hint.as_deref(),
                notes: &self.0.notes,
            };
        }
        Details::Failed {
            input: case.to_string(),
            expected: *expected,
            actual: &run.output,
            mistakes: self.mistakes.iter().map(|mistake| mistake.id).collect(),
            observations: &self.0.observations,
            stderr: &run.last_errors,
            hint: self.hint(),
            notes: &self.0.notes,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use sharkmino_check::cases::Case;
    use sharkmino_check::{Findings, Limits, Run};
    use sharkmino_core::Puzzle;

    use super::*;

    #[test]
    fn going_over_the_judges_limits_is_a_warning_that_leaves_a_pass_a_pass() {
        let json = |seconds, megabytes: u64| {
            let run = Run {
                time: Duration::from_secs(seconds),
                memory: megabytes << 20,
                output: "4".into(),
                ..Run::default()
            };
            let trial = Trial {
                case: Case::from_fn(Puzzle::Tetromino, (4, 4), |_, _| 1),
                expected: 4,
                run,
            };
            let limits = Limits::new(Puzzle::Tetromino, None);
            let mut line = Vec::new();
            Report::Ran(Findings::new(trial.into(), 90, limits, Duration::MAX))
                .write_json(&mut line, None)
                .unwrap();
            serde_json::from_slice::<serde_json::Value>(&line).unwrap()
        };
        assert_eq!(json(2, 512)["warnings"], serde_json::json!([]));
        let over = json(3, 513);
        assert_eq!(
            (over["verdict"].as_str(), over["megabytes"].as_u64()),
            (Some("passed"), Some(513))
        );
        assert_eq!(
            over["warnings"][0],
            "Right on 90 inputs, too slow on the largest for the judge's 2 s."
        );
        assert!(over["warnings"][1].as_str().unwrap().ends_with("the judge's 512 MB."));
    }
}
