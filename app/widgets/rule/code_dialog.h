#pragma once

class QWidget;

namespace feelbench {

struct Program;

/// Opens a dialog that shows the rule in each language, to be copied. It does not block the caller.
void show_rule_code(const Program& program, QWidget* parent);

} // namespace feelbench
