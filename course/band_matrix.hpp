#pragma once

#include <array>
#include <span>
#include <vector>

namespace camber {

/// A symmetric, positive definite matrix that ties each unknown to the two before and the two after it, round a ring.
class RingBandMatrix {
public:
    explicit RingBandMatrix(std::size_t size) : rows_(size) {}

    /// Adds `weight` times the square of a sum of up to three unknowns that follow `first`, each times its factor.
    void addSquare(std::size_t first, std::span<const double> factors, double weight);

    /// Once, when all is added.
    void factorise();
    /// Replaces the right-hand side by the solution.
    void solve(std::span<double> values);

private:
    /// Taking unknowns from the ring's two ends in turn makes it a plain band, twice as wide.
    static constexpr std::size_t kBandReach = 4;
    [[nodiscard]] std::size_t rowOf(std::size_t unknown) const;

    std::vector<std::array<double, kBandReach + 1>> rows_; ///< The diagonal, and what is right of it.
    std::vector<double> scratch_;
};

} // namespace camber
