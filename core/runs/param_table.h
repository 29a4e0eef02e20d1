#pragma once

#include "core/io/error.h"
#include "core/kernel/params/param.h"

// The kernel's parameter rows, for code that reports bad input by throwing an Error.
namespace feelbench {

struct ParamTable : ParamSet {
    /// Throws, suggesting the nearest key.
    const Param& at(std::string_view key) const;
};

/// The Error gives the cause alone; the caller knows the place.
inline void set_param(const Param& param, const Value& value) {
    throw_if(param.assign(value));
}

/// The value that typed text stands for. Throws as set_param() does.
Value parse_value(const Param& param, std::string_view text);

} // namespace feelbench
