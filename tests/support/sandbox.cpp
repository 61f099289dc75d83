#include "tests/support/sandbox.hpp"

#include "trackformat/files.hpp"

#include <QProcess>
#include <QTemporaryDir>

namespace camber::test {

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path(CAMBER_SOURCE_DIR) / relative;
}

std::filesystem::path buildPath(std::string_view relative) {
    return std::filesystem::path(CAMBER_BUILD_DIR) / relative;
}

Sandbox::Sandbox() {
    QTemporaryDir folder;
    folder.setAutoRemove(false);
    folder_ = folder.path().toStdString();
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Sandbox::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    saveFile(path(name), bytes);
    return path(name);
}

std::string Sandbox::read(std::string_view name) const {
    return readFile(path(name));
}

Outcome Sandbox::run(const std::string& program, const std::vector<std::string>& arguments) const {
    QStringList words = {"PATH=" + QString::fromStdString(buildPath("bin")) + ":" + qEnvironmentVariable("PATH"),
                         QString::fromStdString(program)};
    for (const std::string& argument : arguments) {
        words.append(QString::fromStdString(argument));
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder_));
    process.start("env", words);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace camber::test
