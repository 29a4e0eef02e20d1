#pragma once

#include "core/kernel/params/param.h"

class QComboBox;

namespace feelbench {

class Document;

/// Whether it is picked from a list: a choice, a group of agents, or a modifier's condition.
bool has_choices(const Param& param);

/// Whether its list changes with the level.
bool names_a_condition(const Param& param);

/// Brings the list up to date and picks the parameter's value. An item's data is the value's text.
void show_choices(QComboBox& choices, const Document& document, const Param& param);

} // namespace feelbench
