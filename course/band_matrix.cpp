#include "course/band_matrix.hpp"

namespace camber {

std::size_t RingBandMatrix::rowOf(std::size_t unknown) const {
    return 2 * unknown < rows_.size() ? 2 * unknown : 2 * (rows_.size() - unknown) - 1;
}

void RingBandMatrix::addSquare(std::size_t first, std::span<const double> factors, double weight) {
    std::array<std::size_t, 3> rows = {};
    for (std::size_t i = 0, unknown = first; i < factors.size(); ++i) {
        rows[i] = rowOf(unknown);
        unknown = unknown + 1 < rows_.size() ? unknown + 1 : 0;
    }
    for (std::size_t i = 0; i < factors.size(); ++i) {
        for (std::size_t j = 0; j < factors.size(); ++j) {
            if (rows[j] >= rows[i]) {
                rows_[rows[i]][rows[j] - rows[i]] += weight * factors[i] * factors[j];
            }
        }
    }
}

// Into L·D·Lᵀ, leaving 1/D on the diagonal.
void RingBandMatrix::factorise() {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        std::array<double, kBandReach + 1>& own = rows_[row];
        own[0] = 1.0 / own[0];
        for (std::size_t i = 1; i <= kBandReach && row + i < rows_.size(); ++i) {
            const double factor = own[i] * own[0];
            for (std::size_t j = i; j <= kBandReach; ++j) {
                rows_[row + i][j - i] -= factor * own[j];
            }
            own[i] = factor;
        }
    }
}

void RingBandMatrix::solve(std::span<double> values) {
    scratch_.assign(rows_.size() + kBandReach, 0.0);
    for (std::size_t unknown = 0; unknown < values.size(); ++unknown) {
        scratch_[rowOf(unknown)] = values[unknown];
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (std::size_t i = 1; i <= kBandReach; ++i) {
            scratch_[row + i] -= rows_[row][i] * scratch_[row];
        }
    }
    for (std::size_t row = rows_.size(); row-- > 0;) {
        double value = scratch_[row] * rows_[row][0];
        for (std::size_t i = kBandReach; i >= 1; --i) {
            value -= rows_[row][i] * scratch_[row + i];
        }
        scratch_[row] = value;
    }
    for (std::size_t unknown = 0; unknown < values.size(); ++unknown) {
        values[unknown] = scratch_[rowOf(unknown)];
    }
}

} // namespace camber
