#include "smoother/mesher/tridiagonal.hpp"

#include <cmath>

namespace camber::mesher {
namespace {

/// The last unknown's influence dies away along the chain, and denormal numbers are slow.
double flushed(double value) {
    return std::abs(value) < 1e-100 ? 0.0 : value;
}

} // namespace

// Thomas's algorithm on all equations but the last, which carries the last unknown along as a parameter.
void solveCyclicTridiagonal(std::span<Equation> equations) {
    Equation& last = equations.back();
    const std::span<Equation> chain = equations.first(equations.size() - 1);

    // Afterwards each reads: x[i] + next·x[i+1] + previous·x[last] = value.
    Equation above = {-1.0, 1.0, 0.0, glm::dvec3(0.0)};
    for (Equation& equation : chain) {
        const double scale = 1.0 / (equation.own - equation.previous * above.next);
        equation = {flushed(-equation.previous * above.previous * scale), 1.0, equation.next * scale,
                    (equation.value - equation.previous * above.value) * scale};
        above = equation;
    }
    // Afterwards: x[i] + previous·x[last] = value.
    Equation below = {-1.0, 1.0, 0.0, glm::dvec3(0.0)};
    for (std::size_t index = chain.size(); index-- > 0;) {
        Equation& equation = chain[index];
        equation.previous = flushed(equation.previous - equation.next * below.previous);
        equation.value -= equation.next * below.value;
        below = equation;
    }
    last.value = (last.value - last.previous * chain.back().value - last.next * chain.front().value) /
                 (last.own - last.previous * chain.back().previous - last.next * chain.front().previous);
    for (Equation& equation : chain) {
        equation.value -= equation.previous * last.value;
    }
}

} // namespace camber::mesher
