#include "trackformat/imports/xml_reader.hpp"

#include "trackformat/error.hpp"
#include "trackformat/imports/source_file.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace camber {
namespace {

/// All of a file's entities together may add this much text.
constexpr std::ptrdiff_t kMaxExpansionBytes = 16 << 20;
/// Qt's message may quote a name of any length.
constexpr qsizetype kMaxXmlMessageLength = 200;

QStringView withoutPrefix(QStringView name) {
    return name.mid(name.indexOf(':') + 1);
}

/// Drawing programs declare plain entities. Only one that refers to another can grow without end. Qt may expand it
/// before it has reported the declaration, so this looks at the text.
void refuseNestedEntities(std::string_view bytes) {
    constexpr std::string_view kDeclaration = "<!ENTITY";
    if (bytes.find('\0') != std::string_view::npos) { // Dropping the zeros lets the same search read UTF-16.
        std::string narrow(bytes);
        std::erase(narrow, '\0');
        return refuseNestedEntities(narrow);
    }
    for (std::size_t at = bytes.find(kDeclaration); at != std::string_view::npos; at = bytes.find(kDeclaration, at)) {
        const std::size_t open = std::min(bytes.find_first_of("'\"", at), bytes.size() - 1);
        at = bytes.find(bytes[open], open + 1);
        if (bytes.substr(open, at - open).find('&') != std::string_view::npos) {
            throw Error("an XML entity refers to other entities, which could expand without end; remove the DOCTYPE");
        }
    }
}

} // namespace

XmlReader::XmlReader(std::string_view bytes, std::string_view root) {
    // XML allows nothing before its declaration, but exporters and people put blank lines there.
    const std::string_view blank = bytes.substr(0, bytes.find_first_not_of(kWhitespace));
    linesSkipped_ = static_cast<int>(std::ranges::count(blank, '\n'));
    bytes.remove_prefix(blank.size());

    // A logger that loses power leaves the rest of its last block as zeros.
    if (bytes.ends_with(std::string_view("\0\0\0\0", 4))) {
        bytes = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
    }

    refuseNestedEntities(bytes);
    device_.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    device_.open(QIODevice::ReadOnly);
    xml_.setDevice(&device_);
    xml_.setNamespaceProcessing(false);
    xml_.setEntityExpansionLimit(static_cast<int>(kMaxExpansionBytes / (1 + std::ranges::count(bytes, '&'))));
    if (!nextChild() || !is(root)) {
        throw Error(fmt::format("the file's root element is {}, not '{}'; give the file the extension of its format",
                                inQuotes(name_), root),
                    {.line = line()});
    }
}

QXmlStreamReader::TokenType XmlReader::nextToken() {
    attributes_.clear(); // They share Qt's buffer, which it would otherwise have to copy.
    const QXmlStreamReader::TokenType token = xml_.readNext();
    if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        throw XmlCutOff("the file is cut off before its closing tags; export or copy it again", {.line = line()});
    }
    if (xml_.hasError()) {
        throw Error(fmt::format("the file is not valid XML ({}); check its extension, or export it again",
                                oneLine(xml_.errorString().remove('.').left(kMaxXmlMessageLength).toStdString())),
                    {.line = line()});
    }
    if (token == QXmlStreamReader::EndElement) {
        --depth_;
    } else if (token == QXmlStreamReader::StartElement && ++depth_ > kMaxNesting) {
        throw Error(fmt::format("elements are nested over the limit of {} deep; export the file again", kMaxNesting),
                    {.line = line()});
    }
    return token;
}

bool XmlReader::nextChild() {
    for (;;) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::StartElement) {
            name_.clear();
            appendUtf8(name_, withoutPrefix(xml_.qualifiedName()));
            attributes_ = xml_.attributes();
            return true;
        }
        if (token == QXmlStreamReader::EndElement || token == QXmlStreamReader::EndDocument) {
            return false;
        }
    }
}

std::string XmlReader::text() {
    std::string text;
    for (const std::size_t depth = depth_; depth_ >= depth;) {
        if (nextToken() == QXmlStreamReader::Characters) {
            appendUtf8(text, xml_.text());
        }
    }
    return text;
}

void XmlReader::skip() {
    for (const std::size_t depth = depth_; depth_ >= depth;) {
        nextToken();
    }
}

std::string XmlReader::attribute(std::string_view name) const {
    const QXmlStreamAttributes::const_iterator found =
        std::ranges::find_if(attributes_, [name](const QXmlStreamAttribute& attribute) {
            const QStringView whole = attribute.qualifiedName();
            return whole.size() >= std::ssize(name) && withoutPrefix(whole) == QLatin1String(name.data(), name.size());
        });
    std::string value;
    if (found != attributes_.end()) {
        appendUtf8(value, found->value());
    }
    return value;
}

/// A piece at a time, since a line's coordinates may be most of the file.
void XmlReader::appendUtf8(std::string& text, QStringView more) const {
    constexpr qsizetype kPieceUnits = 1024;
    std::array<char, 4 * kPieceUnits> piece;
    for (qsizetype at = 0; at < more.size(); at += kPieceUnits) {
        text.append(piece.data(), toUtf8_.appendToBuffer(piece.data(), more.mid(at, kPieceUnits)));
    }
}

} // namespace camber
