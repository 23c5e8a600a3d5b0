#pragma once

#include "cli/options.h"
#include "report/mail/mail.h"

namespace pmecheck::cli {

inline void addMailOptions(CLI::App& command, report::MailOptions& mail) {
  CLI::Option* const file =
      addPath(command, "--mail", mail.file, "Write a mail (.eml) with the evidence; nothing is sent");
  command.add_option("--from", mail.from, "The mail's sender (default: a placeholder)")
      ->type_name("ADDRESS")
      ->needs(file);
  command.add_option("--to", mail.to, "The mail's recipients")
      ->delimiter(',')
      ->type_name("ADDRESS")
      ->allow_extra_args(false)
      ->needs(file);
  addNumber(command, "--mail-limit", mail.limit, 20, "The mail's largest size in kB, from 20 (default: 500)")
      ->needs(file);
  command
      .add_flag("--keep-names", mail.keepsNames,
                "Leave users, hosts, accounts, addresses and paths in the mail")
      ->needs(file);
}

}  // namespace pmecheck::cli
