#pragma once

#include <QXmlStreamReader>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace camber::test {

struct XmlNode {
    QString name;
    QXmlStreamAttributes attributes;
    std::vector<XmlNode> children;

    [[nodiscard]] std::string text(const char* key) const { return attributes.value(key).toString().toStdString(); }
    [[nodiscard]] double number(const char* key) const { return attributes.value(key).toDouble(); }

    /// At any depth.
    [[nodiscard]] std::vector<const XmlNode*> all(const char* wanted) const {
        std::vector<const XmlNode*> found;
        for (const XmlNode& child : children) {
            if (child.name == wanted) {
                found.push_back(&child);
            }
            std::ranges::copy(child.all(wanted), std::back_inserter(found));
        }
        return found;
    }
};

inline XmlNode readXmlNode(QXmlStreamReader& xml) {
    XmlNode node = {xml.name().toString(), xml.attributes(), {}};
    while (xml.readNextStartElement()) {
        node.children.push_back(readXmlNode(xml));
    }
    return node;
}

inline XmlNode parseXml(const std::string& text) {
    QXmlStreamReader xml(QByteArray::fromStdString(text));
    xml.readNextStartElement();
    XmlNode root = readXmlNode(xml);
    EXPECT_FALSE(xml.hasError());
    return root;
}

} // namespace camber::test
