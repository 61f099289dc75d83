#include "trackformat/exports/xml_writer.hpp"

#include "trackformat/words.hpp"

namespace camber {

XmlWriter::Attribute::Attribute(const char* key, std::string_view text)
    : name(QString::fromLatin1(key)), value(QString::fromStdString(oneLine(text))) {}

XmlWriter::Attribute::Attribute(const char* key, double number)
    : name(QString::fromLatin1(key)), value(QString::number(number, 'g', 12)) {}

XmlWriter::Attribute XmlWriter::Attribute::verbatim(const char* key, const std::string& text) {
    Attribute attribute(key, "");
    attribute.value = QString::fromStdString(text);
    return attribute;
}

XmlWriter::XmlWriter(const char* root, Attributes attributes, int indent) : stream_(&bytes_) {
    stream_.setAutoFormatting(true);
    stream_.setAutoFormattingIndent(indent);
    stream_.writeStartDocument();
    start(root, attributes);
}

XmlWriter::Element XmlWriter::open(const char* name, Attributes attributes) {
    start(name, attributes);
    return Element(stream_);
}

void XmlWriter::add(const char* name, Attributes attributes) {
    const Element element = open(name, attributes);
}

void XmlWriter::addText(const char* name, Attributes attributes, const std::string& text) {
    const Element element = open(name, attributes);
    if (!text.empty()) {
        stream_.writeCharacters(QString::fromStdString(text));
    }
}

void XmlWriter::addCharacterData(const char* name, const std::string& text) {
    const Element element = open(name);
    stream_.writeCDATA(QString::fromStdString(text));
}

std::string XmlWriter::finish() {
    stream_.writeEndDocument();
    return bytes_.toStdString();
}

void XmlWriter::start(const char* name, Attributes attributes) {
    stream_.writeStartElement(QString::fromLatin1(name));
    for (const Attribute& attribute : attributes) {
        stream_.writeAttribute(attribute.name, attribute.value);
    }
}

} // namespace camber
