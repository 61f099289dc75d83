#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace camber::test {

/// Such as sourcePath("tests/cases/loop.data") and buildPath("bin/smoother").
[[nodiscard]] std::filesystem::path sourcePath(std::string_view relative);
[[nodiscard]] std::filesystem::path buildPath(std::string_view relative);

struct Outcome {
    int status = 0; ///< -1 if the program crashed or never started.
    std::string out;
    std::string err;
};

/// A temporary folder to keep files and run programs in.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::filesystem::path path(std::string_view name = {}) const { return folder_ / name; }
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;

    /// Runs a program in the folder. Our own are found first.
    Outcome run(const std::string& program, const std::vector<std::string>& arguments) const;
    Outcome shell(const std::string& script) const { return run("bash", {"-c", script}); }

private:
    std::filesystem::path folder_;
};

} // namespace camber::test
