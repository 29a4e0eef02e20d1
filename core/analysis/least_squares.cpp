#include "core/analysis/least_squares.h"

#include <Eigen/Core>
#include <unsupported/Eigen/NonLinearOptimization>

namespace feelbench {
namespace {

/// What Eigen minimises. Its unknowns are offsets from the start, so that its first step has a known length.
struct OffsetProblem {
    const std::function<Numbers(const Numbers&)>& residuals;
    const Numbers& start;
    double reach;
    Eigen::Index count;

    Eigen::Index values() const { return count; }

    Numbers point(const Eigen::VectorXd& offset) const {
        Numbers moved = start;
        for (std::size_t i = 0; i < moved.size(); ++i)
            moved[i] += offset.data()[i];
        return moved;
    }

    int operator()(const Eigen::VectorXd& offset, Eigen::VectorXd& result) const {
        const Numbers found = residuals(point(offset));
        std::ranges::copy(found, result.data());
        return found.empty() ? -1 : 0;
    }

    int df(const Eigen::VectorXd& offset, Eigen::MatrixXd& slopes) const {
        for (Eigen::Index column = 0; column < offset.size(); ++column) {
            Numbers moved = point(offset);
            moved[column] += reach;
            const Numbers above = residuals(moved);
            moved[column] -= 2 * reach;
            const Numbers below = residuals(moved);
            if (above.empty() || below.empty())
                return -1;
            for (Eigen::Index row = 0; row < count; ++row)
                slopes(row, column) = (above[row] - below[row]) / (2 * reach);
        }
        return 0;
    }
};

} // namespace

Numbers least_squares(const std::function<Numbers(const Numbers&)>& residuals, const Numbers& start, double reach) {
    OffsetProblem problem{residuals, start, reach, std::ssize(residuals(start))};
    Eigen::LevenbergMarquardt<OffsetProblem> solver(problem);
    Eigen::VectorXd offset = Eigen::VectorXd::Zero(std::ssize(start));
    solver.useExternalScaling = true;
    solver.diag = Eigen::VectorXd::Ones(offset.size());
    solver.parameters.factor = 1;
    solver.parameters.maxfev = 40;
    solver.parameters.ftol = 1e-5;
    solver.parameters.xtol = 1e-7;
    solver.minimize(offset);
    return problem.point(offset);
}

} // namespace feelbench
