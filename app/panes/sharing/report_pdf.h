#pragma once

#include "core/sharing/ab_report.h"

namespace feelbench {

/// The bytes of a PDF of one page. A table that is too long for it says how many rows it leaves out.
std::string report_pdf(const AbReport& report);

} // namespace feelbench
