#include "core/analysis/search.h"

#include "core/io/text.h"
#include "core/kernel/math/random.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

using Residuals = std::function<Numbers(const Preset&)>;

constexpr double failed_residual = 1e3;
constexpr int scan_points = 12;

/// A parameter on a scale where a step of 0.01 is about 1%, except near zero, where the scale turns linear.
class Variable {
public:
    Variable(const Param& param, const Preset& preset, const ParamTable& table, double overshoot)
        : param_(param), bounds_(param.valid), unit_(std::max((param.slider.max - param.slider.min) / 100, 1e-6)) {
        // Past closing the whole gap in one tick a smoothing only jitters, which nobody is looking for.
        for (const ParamSmoothing& smoothing : table.smoothings)
            if (const Law law = smoothing.field->law; param.field == &smoothing.field->amount)
                if (law == Law::fraction || law == Law::rate)
                    bounds_.max = std::max(law == Law::rate ? preset.tick_rate : 1, smoothing.field->amount);
        const double value = std::get<double>(param.get());
        const double margin = overshoot * 100 * unit_;
        bounds_ = {std::max(bounds_.min, std::min(param.slider.min - margin, value)),
                   std::min(bounds_.max, std::max(param.slider.max + margin, value))};
    }

    bool is_whole() const { return param_.kind == Param::Kind::integer; }
    double scaled(double value) const { return std::asinh(value / unit_); }
    double current() const { return scaled(std::get<double>(param_.get())); }
    double within_bounds(double x) const { return std::clamp(x, scaled(bounds_.min), scaled(bounds_.max)); }
    /// From 0 to 1, across the slider.
    double along_slider(double share) const {
        return within_bounds(std::lerp(scaled(param_.slider.min), scaled(param_.slider.max), share));
    }

    /// Twelve digits undo the rounding of the scale, so a value that has not moved stays exactly as it was.
    void set(double x, int digits = 12) const {
        const double exact = std::sinh(within_bounds(x)) * unit_;
        const double value = is_whole() ? std::round(exact) : *parse_number(fmt::format("{:.{}g}", exact, digits));
        set_param(param_, std::clamp(value, bounds_.min, bounds_.max));
    }

private:
    Param param_;
    Range bounds_;
    double unit_;
};

class ParameterSearch {
public:
    ParameterSearch(Preset start, std::span<const std::string> keys, const Objective& objective, Progress progress)
        : preset_(std::move(start)), objective_(objective), progress_(std::move(progress)) {
        const ParamTable table = parameters(preset_);
        for (const std::string& key : keys)
            start_.push_back(variables_.emplace_back(table.at(key), preset_, table, objective.overshoot).current());
        best_ = start_;
        least_ = cost(start_);
    }

    Preset run() {
        for (int attempt = 0; attempt < objective_.most_attempts && !finished(); ++attempt) {
            attempt_share_ = {1 - std::pow(0.7, attempt), 1 - std::pow(0.7, attempt + 1)};
            evaluations_ = 0;
            consider(descend(objective_.residuals, starting_point(attempt)));
        }
        if (least_ > objective_.negligible)
            consider(least_squares([&](const Numbers& x) { return tethered(objective_.residuals, x); }, best_, 1e-4));
        tidy();
        return preset_;
    }

    bool has_effect(std::size_t index) {
        const Numbers before = evaluate(objective_.residuals, start_);
        return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
            Numbers x = start_;
            x[index] = variables_[index].along_slider(share);
            return evaluate(objective_.residuals, x) != before;
        });
    }

private:
    /// Ending in the same place from several starts is taken to mean that there is none better.
    bool finished() const { return cancelled_ || least_ <= objective_.negligible || confirmations_ >= 4; }

    Numbers evaluate(const Residuals& residuals, const Numbers& x) {
        const double share = 1 - std::exp2(-(evaluations_++) / (20.0 * std::ssize(x) + 1));
        cancelled_ = cancelled_ || (progress_ && !progress_(std::lerp(attempt_share_.min, attempt_share_.max, share)));
        if (cancelled_)
            return {};
        for (std::size_t i = 0; i < x.size(); ++i)
            variables_[i].set(x[i]);
        Numbers found = residuals(preset_);
        const bool unusable = find_divergence(preset_) || find_excess(preset_);
        for (double& residual : found)
            residual = unusable || !std::isfinite(residual) ? failed_residual : residual;
        return found;
    }

    double cost(const Numbers& x) { return root_mean_square(evaluate(objective_.residuals, x)); }

    /// With a faint pull toward the start, which decides what the residuals leave open, and back within bounds.
    Numbers tethered(const Residuals& residuals, const Numbers& x) {
        Numbers found = evaluate(residuals, x);
        const double weight = std::sqrt(static_cast<double>(found.size()));
        for (std::size_t i = 0; i < x.size() && !found.empty(); ++i)
            found.push_back(weight * (1e-4 * (x[i] - start_[i]) + 1e-2 * (x[i] - variables_[i].within_bounds(x[i]))));
        return found;
    }

    Numbers descend(const Residuals& residuals, Numbers x) {
        x = least_squares([&](const Numbers& at) { return tethered(residuals, at); }, x, 0.02);
        for (std::size_t i = 0; i < x.size(); ++i)
            x[i] = variables_[i].within_bounds(x[i]);
        return x;
    }

    /// Each variable in turn goes to the best of several places on its slider. It gets a variable off a plateau, and
    /// is all that moves a whole number.
    Numbers scanned(Numbers x) {
        double least = cost(x);
        for (std::size_t i = 0; i < x.size(); ++i) {
            Numbers moved = x;
            const int points = variables_[i].is_whole() ? 2 * scan_points : scan_points;
            for (int point = 0; point <= points; ++point) {
                moved[i] = variables_[i].along_slider(static_cast<double>(point) / points);
                if (const double found = cost(moved); found < least * (1 - 1e-6)) {
                    least = found;
                    x = moved;
                }
            }
        }
        return x;
    }

    Numbers starting_point(int attempt) {
        if (attempt == 0)
            return start_;
        Numbers x = attempt == 2 ? best_ : start_;
        for (std::size_t i = 0; i < x.size() && attempt > 2; ++i)
            x[i] = variables_[i].along_slider(0.2 + 0.8 * random_unit(attempt, static_cast<std::uint32_t>(i)));
        if (attempt == 2 || objective_.easier_forms.empty() || attempt % 2 == 0)
            return attempt <= 2 ? scanned(x) : x;
        for (const Residuals& approach : objective_.easier_forms)
            x = descend(approach, x);
        return x;
    }

    void consider(const Numbers& x) {
        const double found = cost(x);
        const bool same = std::abs(found - least_) <= 0.01 * least_ && found < failed_residual / 2;
        confirmations_ = same ? confirmations_ + 1 : (found < least_ ? 0 : confirmations_);
        if (found < least_) {
            least_ = found;
            best_ = x;
        }
    }

    /// Puts back each variable that need not have moved, and rounds the others as far as costs nothing.
    void tidy() {
        const double allowed = std::max(least_ * 1.001, objective_.negligible);
        for (std::size_t i = 0; i < best_.size(); ++i) {
            Numbers x = best_;
            x[i] = start_[i];
            for (int digits = 2; digits <= 8 && cost(x) > allowed; ++digits) {
                variables_[i].set(best_[i], digits);
                x[i] = digits < 8 ? variables_[i].current() : best_[i];
            }
            best_ = x;
        }
        for (std::size_t i = 0; i < best_.size(); ++i)
            variables_[i].set(best_[i]);
    }

    Preset preset_;
    const Objective& objective_;
    Progress progress_;
    std::vector<Variable> variables_; ///< pointing into `preset_`
    Numbers start_;
    Numbers best_;
    double least_ = 0;
    int confirmations_ = 0;
    Range attempt_share_;
    int evaluations_ = 0;
    bool cancelled_ = false;
};

} // namespace

Progress part_of(const Progress& whole, double start, double end) {
    return [=](double done) { return !whole || whole(std::lerp(start, end, done)); };
}

double root_mean_square(const Numbers& numbers) {
    double sum = 0;
    for (const double number : numbers)
        sum += square(number);
    return numbers.empty() ? std::numeric_limits<double>::infinity() : std::sqrt(sum / std::ssize(numbers));
}

void check_variables(const Preset& preset, std::span<const std::string> keys) {
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    for (const std::string& key : keys) {
        if (!table.at(key).is_numeric())
            throw Error(fmt::format("{}: only a number can be varied", key));
        if (std::ranges::count(keys, key) > 1)
            throw Error(fmt::format("{}: it is to be varied more than once", key));
    }
}

Preset search_parameters(const Preset& start, std::span<const std::string> keys, const Objective& objective,
                         const Progress& progress) {
    check_variables(start, keys);
    return keys.empty() ? start : ParameterSearch(start, keys, objective, progress).run();
}

std::vector<std::string> keys_without_effect(const Preset& preset, std::span<const std::string> keys,
                                             const Objective& objective) {
    ParameterSearch search(preset, keys, objective, {});
    std::vector<std::string> idle;
    for (std::size_t index = 0; index < keys.size(); ++index)
        if (!search.has_effect(index))
            idle.push_back(keys[index]);
    return idle;
}

} // namespace feelbench
