#pragma once

#include "smoother/program/conversion.hpp"

#include <nlohmann/json.hpp>

namespace camber {

/// Notes and problems go to standard error; the summaries, as lines or as JSON, to standard output.
class Report {
public:
    explicit Report(const Request& request) : request_(request) {}

    void add(const Job& job, const Result& result);
    void add(const Job& job, const Error& error);

    /// Throws Error if the summaries could not be printed.
    void finish(std::size_t failures) const;

private:
    const Request& request_;
    nlohmann::ordered_json json_ = nlohmann::ordered_json::array(); ///< An object for each job.
};

} // namespace camber
