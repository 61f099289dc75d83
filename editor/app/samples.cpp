#include "editor/app/samples.hpp"

#include "game/files/folders.hpp"
#include "trackformat/data_file.hpp"

#include <QDir>

namespace camber::editor {
namespace {

QString sampleName(const QFileInfo& file) {
    try {
        const std::string name = readData(file.filesystemFilePath()).layout.name;
        return name.empty() ? file.baseName() : QString::fromStdString(name);
    } catch (const Error&) {
        return file.baseName();
    }
}

} // namespace

std::vector<Sample> bundledSamples() {
    const QDir folder(tracksFolder());
    std::vector<Sample> samples;
    for (const QFileInfo& file : folder.entryInfoList({"*.data"}, QDir::Files, QDir::Name)) {
        samples.push_back({file.filesystemFilePath(), sampleName(file)});
    }
    return samples;
}

} // namespace camber::editor
