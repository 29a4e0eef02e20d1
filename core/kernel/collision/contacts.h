#pragma once

#include "core/kernel/collision/piece.h"

#include <array>

namespace feelbench {

/// What a body stands on.
struct GroundInfo {
    bool grounded = false;
    bool steep = false; ///< in the air, but sliding down a slope
    Vec3 normal{0, 1, 0};
    Vec3 point{0};
    int solid = -1;

    bool operator==(const GroundInfo&) const = default;
};

struct Contact {
    Vec3 point{0};
    Vec3 normal{0}; ///< out of the solid
    int solid = -1;

    bool operator==(const Contact&) const = default;
};

/// The surfaces that stopped or held a body during one tick, each once. Past a few, the last is replaced.
class Contacts {
public:
    void add(const Contact& contact) {
        const auto same = [&](const Contact& known) {
            return known.solid == contact.solid && glm::dot(known.normal, contact.normal) > 0.999;
        };
        const auto place = static_cast<int>(std::find_if(begin(), end(), same) - begin());
        count_ = std::min(std::max(count_, place + 1), capacity);
        contacts_[std::min(place, capacity - 1)] = contact;
    }
    void clear() { count_ = 0; }

    int size() const { return count_; }
    const Contact* begin() const { return contacts_.data(); }
    const Contact* end() const { return contacts_.data() + count_; }
    bool operator==(const Contacts& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    static constexpr int capacity = 5;

    std::array<Contact, capacity> contacts_;
    int count_ = 0;
};

} // namespace feelbench
