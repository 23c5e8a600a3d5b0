#include "report/mail/mail.h"

#include "report/mail/redactor.h"
#include "report/mail/run_mail.h"
#include "support/shell.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kDif = R"(possible FAILURE:  check mdout.dif
/gpfs/grant77/kim/amber24/test/cuda/myoglobin
90c90
<  BOND   =       12.5000  ANGLE   =       30.2500
---
>  BOND   =           NaN  ANGLE   =       30.2500
---------------------------------------
)";

std::string redacted(const std::string& text) {
  report::Redactor redact;
  redact(text);
  return redact(text);
}

/// The headers, and every part decoded.
std::string opened(const Scratch& folder, const std::string& name) {
  std::string text = folder.read(name);
  text.resize(text.find("\r\n\r\n"));
  for (const report::MailPart& part : report::decodeMail(name, folder.read(name))) {
    text += "\n" + part.name + "\n" + part.content;
  }
  return text;
}

TEST(Redactor, ReplacesWhatNamesSomeoneWhereverItStands) {
  for (const auto& [text, clean] : {
           std::pair{"/lustre/Kim Lab/a/mdout.dif /home/kim/b. KIM_runs kimono",
                     "/DIR1/DIR2/DIR3/mdout.dif /home/USER1/DIR4. USER1_runs kimono"},
           {"osprey is down\n| Hostname: osprey", "HOST1 is down\n| Hostname: HOST1"},
           {"n042.example.org, n042: n0421", "HOST1, HOST1: n0421"},
           {"a.chem.example.ac.uk b.example.de", "HOST1 HOST2"},
           {"srun: error: heron: task 0: Killed", "srun: error: HOST1: task 0: Killed"},
           {"*** JOB 7 ON egret CANCELLED", "*** JOB 7 ON HOST1 CANCELLED"},
           {"[stork:31415] SLURM_JOB_NODELIST=g[01-04],fat3", "[HOST2:31415] SLURM_JOB_NODELIST=HOST1"},
           {"[kim@crane ~]$ sbatch -N 1 -A grant-7", "[USER1@HOST1 ~]$ sbatch -N 1 -A ACCOUNT1"},
           {"SLURM_JOB_ACCOUNT=123456 uid=1000(kim)", "SLURM_JOB_ACCOUNT=ACCOUNT1 uid=1000(USER1)"},
           {"some.one@example.org 192.0.2.1. 2001:db8::7 00:00:5e:00:53:01",
            "ADDRESS1 ADDRESS2. ADDRESS3 ADDRESS4"},
           {"GPU-0123abcd-1111-2222-3333-444444444444,", "GPU-0123abcd,"},
           {"Serial Number   : 1650123456789\n", "Serial Number   : SERIAL1\n"},
           {"run --suite lab/mine -I/opt/x/include", "run --suite DIR1/DIR2 -I/opt/DIR3/include"},
           {R"({"steps": 1, "a": "user=steps\n/x/y\nsteps"})",
            R"({"steps": 1, "a": "user=USER1\n/DIR1/DIR2\nUSER1"})"},
           {"user=nan user=dihed\nDIHED = NaN", "user=USER1 user=USER2\nDIHED = NaN"},
       }) {
    EXPECT_EQ(redacted(text), clean);
  }
}

TEST(Redactor, LeavesTheEvidenceAlone) {
  for (const char* const text :
       {"mask :WAT@O & !@H= | :1-5@CA,C in kcal/mol, 1/2", "cd amd/dhfr_pme && ./Run.dhfr.ntb2; mdout.gb.no",
        "cuFFT 12.0.0.61, driver 580.65.06, PCI 0000:3b:00.0 at 19:21:46",
        "-100.1234-200.5678 1.0001.0001.000", "make: *** [Makefile:123: test] Error 139",
        "Nghost: 5 userint1 = 0 nodes: 4 std::vector",
        "/usr/local/cuda-13.0/lib64/libcufft.so.12 /amber/test/cuda/dhfr </dev/null"}) {
    EXPECT_EQ(redacted(text), text);
  }
}

TEST(Mail, NamesNoOtherHostPathAddressOrAccountAndHasASender) {
  const Scratch folder;
  folder.write("kim/make.log", std::string("srun: job 12 queued, account=grant77\n"
                                           "cd myoglobin/ && ./Run.md SPFP yes\n"
                                           "[gannet3.example.net:2718] no route to 198.51.100.9\n") +
                                   kDif);
  ASSERT_EQ(shell(folder, "pmecheck triage kim/make.log --mail a.eml").status, 1);
  // A mail about a mail must not carry the first one along, encoded.
  ASSERT_EQ(
      shell(folder,
            "pmecheck triage kim/make.log --mail b.eml --keep-names; pmecheck triage b.eml --mail c.eml")
          .status,
      1);
  EXPECT_THAT(opened(folder, "b.eml"), testing::AllOf(HasSubstr("gannet3"), Not(HasSubstr("are replaced"))));
  for (const char* const name : {"a.eml", "c.eml"}) {
    const std::string mail = opened(folder, name);
    EXPECT_THAT(mail, Not(ContainsRegex("grant77|kim|gpfs|gannet|example|198\\.51|Content-Transfer")));
    EXPECT_THAT(mail,
                testing::AllOf(HasSubstr("test/cuda/myoglobin"), HasSubstr("From: sender@pmecheck.invalid\r"),
                               ContainsRegex("Date: [^\r]* \\+0000\r")));
  }
}

TEST(Mail, TheReceiverGetsTheSameVerdictsWhateverTheSenderIsCalled) {
  const Scratch folder;
  folder.write("test.log", std::string(kDif) + "diffing a with b\nPASSED\n  ./Run.md:  Program error\n");
  const std::string counts = shell(folder, "pmecheck triage test.log | tail -n 1").output;
  ASSERT_THAT(counts, HasSubstr("1 failed, 1 errors"));
  for (const std::string user : {"nan", "bond", "possible", "check", "program", "passed", "dif", "90c90"}) {
    const Outcome outcome = shell(
        folder, "USER=" + user +
                    " pmecheck triage test.log --mail m.eml >/dev/null; pmecheck triage m.eml | tail -n 1");
    EXPECT_EQ(outcome.output, counts) << user;
    EXPECT_THAT(opened(folder, "m.eml"), HasSubstr(">  BOND   =           NaN")) << user;
  }
}

TEST(Mail, StaysWithinItsLimitAndSaysWhatItLacks) {
  const Scratch folder;
  std::string paths;
  for (int k = 0; k < 1200; ++k) {
    paths += "/a/b/c/d\n";  // its aliases are longer
  }
  const report::Mail mail{
      .body = "text\n",
      .attachments = {{"archive", std::string("\1\2\3\4kim\5\6")}, {"paths", paths}, {"small", "x"}},
      .verdictsOf = [](const auto&) { return ""; }};
  report::writeMail(mail, {.file = folder.path() / "m.eml", .limit = 20});
  EXPECT_LE(folder.read("m.eml").size(), 20'000);
  EXPECT_THAT(opened(folder, "m.eml"),
              testing::AllOf(HasSubstr("within 20 kB: paths"), HasSubstr("in text: archive"),
                             HasSubstr("\nsmall\nx")));
}

TEST(Mail, SaysWhichVerdictsRestOnPrintedNumbers) {
  results::RunRecord run{.builds = {{"ours", {}}, {"theirs", {.fft = "an external engine"}}},
                         .isComplete = true};
  const auto add = [&](const char* name, const char* build, int stepsRun, int stepsAudited) {
    results::Result& result =
        run.results.emplace_back(results::Result{name, "cpu", "SPDP", build, {verdict::Verdict::drift}});
    result.stepsRun = stepsRun;
    result.stepsAudited = stepsAudited;
  };
  add("stored", "ours", 0, 0);
  add("audited", "theirs", 20, 4);
  EXPECT_THAT(report::mailAbout(run).body,
              testing::AllOf(HasSubstr("shown to be rounding"), Not(HasSubstr("printed"))));
  add("old", "theirs", 0, 0);
  add("new", "theirs", 20, 0);
  EXPECT_THAT(report::mailAbout(run).body,
              testing::AllOf(
                  Not(HasSubstr("shown to be rounding")),
                  ContainsRegex("rests on printed numbers[^\n]*: DRIFT old on[^,]*, DRIFT new on[^,]*\n")));
}

}  // namespace
}  // namespace pmecheck::test
