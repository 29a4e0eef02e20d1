#pragma once

#include "core/kernel/steering/steering_params.h"

namespace feelbench {

class Document;

enum class ListEdit { earlier, later, duplicate, remove };

// Each of these is one undo step, and throws an Error at a limit.

/// It is a copy of the first group of the built-in preset `model`, or a plain group if that is empty.
void add_group(Document& document, std::string_view model);
/// Returns where that group, its copy or its successor now is.
int edit_group(Document& document, int group, ListEdit edit);
void add_behaviour(Document& document, int group, BehaviourKind kind);
void edit_behaviour(Document& document, int group, int behaviour, ListEdit edit);
/// These return where the modifier now is, as edit_group() does.
int add_modifier(Document& document);
int edit_modifiers(Document& document, int modifier, ListEdit edit);

/// Whether the edit can be made to that item of a list of `size`.
bool can_edit(int index, int size, ListEdit edit);

} // namespace feelbench
