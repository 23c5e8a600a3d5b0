#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Cluster = OnCards;

TEST_F(Cluster, WithoutSlurmIsAnErrorAndOptionsAreNoShell) {
  const Outcome outcome =
      sh("p=$(command -v pmecheck); PATH=/nowhere $p run --slurm '-N 3' --case water_tip3p --out out");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("srun is not on PATH"));
  EXPECT_EQ(sh("pmecheck run --slurm '-J \"open' --case water_tip3p --out refused").status, 2);
  EXPECT_EQ(sh("p=$(command -v pmecheck); PATH=/nowhere $p run --slurm '-N $(>made)' --case water_tip3p "
               "--out other")
                .status,
            3);
  EXPECT_THAT(sh("ls").output, Not(ContainsRegex("made|refused")));
}

TEST_F(Cluster, ARealSlurmGivesEveryNodeARow) {
  // One node's worker is wrong, and another node is killed before it can say a word.
  folder.write("task-prolog", R"(#!/bin/sh
      case $SLURM_JOB_NAME.$SLURMD_NODENAME in
        trouble.node2) echo export STAND_IN_0=wrong ;;
        trouble.node3) kill -9 $SLURM_TASK_PID ;;
      esac)");
  folder.write("job", fmt::format(R"(pmecheck run --slurm '-N 3' --device cpu {0} --out good; echo "good $?"
      STAND_IN_CARDS=1 pmecheck run --slurm '-N 3 -J trouble' --build ./cuda-stand-in {0} --out out; echo "out $?"
      pmecheck run --slurm '-p nowhere' {0} --out refused; echo "refused $?")",
                                  kSmallest));
  const Outcome outcome =
      sh(fmt::format("chmod +x task-prolog; SANDBOX_CONF=TaskProlog=$PWD/task-prolog '{}' sh job",
                     (sourceDir() / "tools" / "slurm-sandbox").string()));
  if (outcome.status == 77) {
    GTEST_SKIP() << outcome.output;
  }
  expectAll(outcome.output, {"3 agree (node1:cpu, node2:cpu, node3:cpu)", "good 0",
                             "outlier: node2:gpu0 (PCI", "on node2:gpu0 with cuda-stand-in: this card",
                             "the node never reported", "out 1", "invalid partition", "refused 3"});
  EXPECT_THAT(verdicts(), ElementsAre("node node3:all ERROR", "water_tip3p node1:gpu0 PASS",
                                      "water_tip3p node2:gpu0 FAIL"));
  expectAll(folder.read("out/test.diff"), {"check nodes/node2/water_tip3p/gpu0.cuda-stand-in.SPDP.dif",
                                           "\n>  EELEC", "srun -w node2 pmecheck run"});
}

TEST_F(Cluster, ThePrologDrainsOnlyForAFailureOfTheCard) {
  const auto status = [&](const std::string& machine) {
    return sh(fmt::format("PMECHECK=$(command -v pmecheck) PMECHECK_LOGS=logs PMECHECK_OPTIONS=\"$CARDS {}\" "
                          "STAND_IN_CARDS=2 {} '{}'",
                          kSmallest, machine, (sourceDir() / "examples" / "slurm-prolog").string()))
        .status;
  };
  EXPECT_EQ(status("STAND_IN_1=wrong"), 1);
  EXPECT_EQ(status("STAND_IN_1=wrong STAND_IN_0=wrong"), 0);
  EXPECT_EQ(status("STAND_IN_1=busy"), 0);
}

TEST_F(Cluster, EveryCardOfTheJobIsTestedHoweverItsTasksShareThem) {
  // On node2 of one job, something between Slurm and pmecheck takes a card away.
  folder.write("task-prolog", R"(#!/bin/sh
      test $NAME.$SLURMD_NODENAME != short.node2 || echo export CUDA_VISIBLE_DEVICES=0)");
  folder.write("job", R"(export STAND_IN_CARDS=4; small='--case atoms_31 --precision SPDP'
      job() { name=$1; shift; NAME=$name salloc -Q -N 2 "$@" pmecheck run --slurm '' --build ./cuda-stand-in $small --out $name; echo "$name $?"; }
      job even --ntasks-per-node=4 --gpus-per-task=1
      job uneven -n 5 --gpus-per-task=1
      job half --ntasks-per-gpu=2 --gpus=2
      job short --gres=gpu:2
      pmecheck run --slurm '-N 1 --ntasks-per-node=2 --gpus-per-task=1' --build ./cuda-stand-in $small --out bound; echo "bound $?"
      STAND_IN_CARDS=0 CUDA_VISIBLE_DEVICES= pmecheck run --slurm '-N 1' $small --out none; echo "none $?")");
  const Outcome outcome =
      sh(fmt::format("chmod +x task-prolog; SANDBOX_CONF=TaskProlog=$PWD/task-prolog '{}' sh job",
                     (sourceDir() / "tools" / "slurm-sandbox").string()));
  if (outcome.status == 77) {
    GTEST_SKIP() << outcome.output;
  }
  expectAll(outcome.output, {"even 0", "uneven 0", "half 0", "short 3", "bound 3", "none 3",
                             "node2:gpu  Slurm gave this node 2 card(s), and 1 were tested"});
  EXPECT_EQ(saved("even").results.size(), 8);
  EXPECT_EQ(saved("uneven").results.size(), 5);
  EXPECT_EQ(saved("half").results.size(), 2);
  EXPECT_THAT(verdicts("none"), testing::Each("devices node1:gpu ERROR"));
}

}  // namespace
}  // namespace pmecheck::test
