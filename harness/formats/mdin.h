#pragma once

#include <array>
#include <string>

#include "formats/text_file.h"

namespace pmecheck {

/// The settings of a run, under sander's names and with its defaults and units.
struct Mdin {
  std::string fileName;
  std::string text;

  int irest = 0;
  int ntx = 1;
  int nstlim = 1;
  double t = 0;
  double dt = 0.001;
  int nscm = 1000;
  double vlimit = 20;

  int ntpr = 50;
  int ntwe = 0;
  int ntwr = 0;  ///< 0: at the end only

  int ntb = -1;  ///< follows ntp unless given
  double cut = 8;
  int ntc = 1;
  int ntf = 1;
  double tol = 1e-5;
  int jfastw = 0;

  int ntt = 0;
  double temp0 = 300;
  double tempi = 0;
  double tautp = 1;
  int ntp = 0;
  double pres0 = 1;
  double comp = 44.6;
  double taup = 1;

  std::array<int, 3> nfft{};  ///< 0: from the box
  int order = 4;
  double ewCoeff = 0;  ///< 0: from dsumTol
  double dsumTol = 1e-5;
  int optInfl = 1;
  int vdwmeth = 1;
  int netfrc = 1;

  int doDebugf = 0;
  int dumpfrc = 0;
};

/// Throws InputError that names any option or value the engine does not implement.
Mdin readMdin(const TextFile& file);

}  // namespace pmecheck
