#pragma once

#include "core/kernel/formula/program.h"

namespace feelbench {

/// For Godot 4, Unity and three.js.
enum class CodeLanguage { gdscript, csharp, javascript };

/// A whole source file: a class with one method, which takes the inputs that the rule reads and gives its result.
std::string rule_code(const Program& program, CodeLanguage language);

} // namespace feelbench
