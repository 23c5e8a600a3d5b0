"""pmecheck as a ReFrame test: reframe -c examples/reframe_check.py -r [-S device=cpu] [-S cases='dhfr*']"""
# mypy: disable-error-code="import-not-found, misc, untyped-decorator"

import json
from pathlib import Path
from typing import Any

import reframe as rfm
import reframe.utility.sanity as sn
from reframe.core.builtins import performance_function, run_before, sanity_function, variable


@rfm.simple_test
class Pmecheck(rfm.RunOnlyRegressionTest):
    valid_systems = ["*"]  # noqa: RUF012
    valid_prog_environs = ["*"]  # noqa: RUF012
    executable = "pmecheck"
    device = variable(str, value="gpu")
    cases = variable(str, value="*")

    @run_before("run")
    def choose_cases(self) -> None:
        self.executable_opts = ["run", "--device", self.device, "--case", f"'{self.cases}'", "--out", "run"]

    def record(self) -> Any:  # noqa: ANN401 (JSON)
        return json.loads(Path(self.stagedir, "run", "results.json").read_text(encoding="utf-8"))

    @sanity_function
    def everything_passed(self) -> object:
        run = self.record()
        return sn.all(
            [sn.assert_true(run["complete"] and run["results"], "the run did not finish")]
            + [
                sn.assert_in(r["verdict"], ("PASS", "DRIFT", "SKIP"), f"{r['case']} on {r['device']}: {{0}}")
                for r in run["results"]
            ]
        )

    @performance_function("us/step")
    def step_time(self) -> float:
        results = self.record()["results"]
        return float(1e6 * sum(r["step_seconds"] for r in results) / sum(r["steps"] for r in results))
