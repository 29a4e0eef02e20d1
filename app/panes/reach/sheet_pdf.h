#pragma once

#include "core/analysis/metrics_sheet.h"

namespace feelbench {

/// The bytes of a PDF: the clearances, and then a chart and a table for each set of moves.
std::string sheet_pdf(const MetricsSheet& sheet);

} // namespace feelbench
