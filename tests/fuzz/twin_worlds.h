#pragma once

#include "core/kernel/api/feelbench/kernel.h"
#include "tests/fuzz/targets.h"

#include <memory>
#include <tuple>

namespace feelbench::fuzz {

using Ids = std::vector<fb_id>;

/// What a game has made, and may have removed since.
struct Things {
    Ids colliders, movables, characters, cameras, crowds;
};

/// Holds the C interface to its promises. One world is given every call, and its twin only those that succeed. They
/// must never differ, since a call that fails changes nothing.
class TwinWorlds {
public:
    /// Whether it succeeded. The arguments are a tuple, since braces make every compiler work them out in one order.
    template <class Function, class Arguments>
    bool call(std::string_view name, Function function, const Arguments& arguments) {
        const auto on = [&](fb_world* world) {
            return std::apply([&](auto... each) { return function(world, each...); }, arguments);
        };
        const fb_result result = on(tried_.get());
        require_message(name, result);
        if (result == FB_OK)
            require(on(twin_.get()) == FB_OK, "a call that fails changes nothing");
        return result == FB_OK;
    }

    void require_same(const Things& things) const;
    /// Saves one world and plays on twice, restoring it after each. Its twin stays where it is.
    void require_repeats(const Things& things, void (*play)(fb_world*, const Things&)) const;

    /// Empty if the id is of nothing that can be saved.
    std::string saved(fb_id id) const;

private:
    using Owned = std::unique_ptr<fb_world, decltype(&fb_world_destroy)>;

    void require_message(std::string_view name, fb_result result) const;

    Owned tried_{fb_world_create(), fb_world_destroy};
    Owned twin_{fb_world_create(), fb_world_destroy};
};

void require_finite(std::initializer_list<double> numbers);

} // namespace feelbench::fuzz
