#pragma once

#include "tests/support/sandbox.hpp"

#include <gmock/gmock.h>

namespace camber::test {

/// The script ends with this status, and its standard error, which is returned, holds the message.
inline std::string expectFailure(const Sandbox& sandbox, const std::string& script, int status,
                                 const std::string& message) {
    const Outcome outcome = sandbox.shell(script);
    EXPECT_EQ(outcome.status, status) << script;
    EXPECT_THAT(outcome.err, testing::HasSubstr(message)) << script;
    return outcome.err;
}

} // namespace camber::test
