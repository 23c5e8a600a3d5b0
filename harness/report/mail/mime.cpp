#include "report/mail/mime.h"

#include <gmime/gmime.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <memory>
#include <mutex>

#include "base/errors.h"
#include "base/text_file.h"

// NOLINTBEGIN(bugprone-casting-through-void, bugprone-assignment-in-if-condition): in GObject's macros
namespace pmecheck::report {
namespace {

constexpr int kDeepestNesting = 100;

template <class T, class Free = void (*)(void*)>
std::unique_ptr<T, Free> own(T* object, Free release = g_object_unref) {
  return {object, release};
}

std::string textOf(const char* text) { return text == nullptr ? "" : text; }

auto streamOf(std::string_view bytes) {
  static std::once_flag started;
  std::call_once(started, g_mime_init);
  const std::string copy(bytes);
  return own(g_mime_stream_mem_new_with_buffer(copy.data(), copy.size()));
}

std::string bytesOf(GMimeStream* memory) {
  const GByteArray* const bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(memory));
  return {bytes->data, bytes->data + bytes->len};
}

/// Text that is not in the charset that it claims stays as it is.
std::string inUtf8(const std::string& text, const char* charset) {
  gsize size = 0;
  const auto converted = own(g_convert(text.data(), std::ssize(text), "UTF-8",
                                       g_mime_charset_iconv_name(charset), nullptr, &size, nullptr),
                             g_free);
  return converted ? std::string(converted.get(), size) : text;
}

MailPart decodePart(GMimePart* part) {
  GMimeContentType* const type = g_mime_object_get_content_type(GMIME_OBJECT(part));
  const auto parameter = [&](const char* name) {
    return lowerCase(textOf(g_mime_content_type_get_parameter(type, name)));
  };
  const auto decoded = streamOf("");
  if (GMimeDataWrapper* const content = g_mime_part_get_content(part)) {
    g_mime_data_wrapper_write_to_stream(content, decoded.get());
  }
  MailPart found{textOf(g_mime_part_get_filename(part)), bytesOf(decoded.get()),
                 lowerCase(own(g_mime_content_type_get_mime_type(type), g_free).get())};
  if (found.mediaType.starts_with("text/") && !parameter("charset").empty()) {
    found.content = inUtf8(found.content, parameter("charset").c_str());
  }
  // RFC 3676: the sender put a blank before lines that start with '>' or a blank, and broke long ones after a
  // blank. A pasted dif has both.
  if (parameter("format") == "flowed") {
    found.content.insert(0, "\n");
    boost::algorithm::replace_all(found.content, "\r\n", "\n");
    boost::algorithm::replace_all(found.content, "\n ", "\n");
    boost::algorithm::replace_all(found.content, " \n", parameter("delsp") == "yes" ? "" : " ");
    found.content.erase(0, 1);
  }
  return found;
}

class Decoder {
 public:
  explicit Decoder(std::string name) : name_(std::move(name)) {}

  std::vector<MailPart> parts;

  void addMails(std::string_view bytes, int depth) {  // NOLINT(misc-no-recursion): to kDeepestNesting
    bytes = bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    bytes.remove_prefix(std::min(bytes.find_first_not_of("\r\n"), bytes.size()));
    const auto stream = streamOf(bytes);
    const auto parser = own(g_mime_parser_new_with_stream(stream.get()));
    const bool isMbox = bytes.starts_with("From ");
    g_mime_parser_set_format(parser.get(), isMbox ? GMIME_FORMAT_MBOX : GMIME_FORMAT_MESSAGE);
    bool isWhole = true;
    const auto options = own(g_mime_parser_options_new(), g_mime_parser_options_free);
    g_mime_parser_options_set_warning_callback(options.get(), noteLoss, &isWhole);
    for (bool hasMore = true; hasMore; hasMore = isMbox && g_mime_parser_eos(parser.get()) == FALSE) {
      const auto message = own(g_mime_parser_construct_message(parser.get(), options.get()));
      if (!message || !isWhole) {
        fail("is cut short, or is not a well-formed mail");
      }
      add(g_mime_message_get_mime_part(message.get()), depth);
    }
  }

 private:
  /// The parser goes on after these, without a part of the text.
  static void noteLoss(gint64 /*offset*/, GMimeParserWarning warning, const gchar* /*item*/, void* isWhole) {
    if (warning == GMIME_WARN_TRUNCATED_MESSAGE || warning == GMIME_WARN_MALFORMED_MULTIPART ||
        warning == GMIME_CRIT_INVALID_HEADER_NAME || warning == GMIME_CRIT_NESTING_OVERFLOW) {
      *static_cast<bool*>(isWhole) = false;
    }
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(name_ + ": " + cause + "; save it again, or save its attachments and give those");
  }

  void addText(const char* text) {
    if (!trimmed(textOf(text)).empty()) {
      parts.push_back({"", text, "text/plain"});
    }
  }

  void addMultipart(GMimeMultipart* multipart, int depth) {  // NOLINT(misc-no-recursion)
    addText(g_mime_multipart_get_prologue(multipart));
    const std::size_t first = parts.size();
    for (int i = 0; i < g_mime_multipart_get_count(multipart); ++i) {
      add(g_mime_multipart_get_part(multipart, i), depth + 1);
    }
    GMimeContentType* const type = g_mime_object_get_content_type(GMIME_OBJECT(multipart));
    if (g_mime_content_type_is_type(type, "multipart", "alternative") != FALSE && first < parts.size() &&
        parts[first].mediaType == "text/plain" && !trimmed(parts[first].content).empty()) {
      for (std::size_t i = first + 1; i < parts.size(); ++i) {
        parts[i].repeatsText = parts[i].name.empty() && parts[i].mediaType.starts_with("text/") &&
                               parts[i].mediaType != "text/plain";
      }
    }
    addText(g_mime_multipart_get_epilogue(multipart));
  }

  void add(GMimeObject* object, int depth) {  // NOLINT(misc-no-recursion)
    if (depth > kDeepestNesting) {
      fail("is nested too deeply");
    }
    if (GMIME_IS_MULTIPART(object)) {
      addMultipart(GMIME_MULTIPART(object), depth);
    } else if (GMIME_IS_MESSAGE_PART(object)) {
      GMimeMessage* const inner = g_mime_message_part_get_message(GMIME_MESSAGE_PART(object));
      add(inner == nullptr ? nullptr : g_mime_message_get_mime_part(inner), depth + 1);
    } else if (GMIME_IS_PART(object)) {
      MailPart part = decodePart(GMIME_PART(object));
      // A forwarded mail may also come encoded, or as a file.
      if (part.mediaType == "message/rfc822" || lowerCase(part.name).ends_with(".eml")) {
        addMails(part.content, depth + 1);
      } else {
        parts.push_back(std::move(part));
      }
    }
  }

  std::string name_;
};

void addPart(GMimeMultipart* multipart, const MailPart& part) {
  const auto stream = streamOf(part.content);
  const auto encoded = own(g_mime_part_new());
  GMimeObject* const object = GMIME_OBJECT(encoded.get());
  g_mime_object_set_content_type(object,
                                 own(g_mime_content_type_parse(nullptr, part.mediaType.c_str())).get());
  if (part.mediaType.starts_with("text/")) {
    g_mime_object_set_content_type_parameter(object, "charset", "utf-8");
  }
  if (!part.name.empty()) {
    g_mime_part_set_filename(encoded.get(), part.name.c_str());
  }
  g_mime_part_set_content(
      encoded.get(),
      own(g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT)).get());
  g_mime_part_set_content_encoding(encoded.get(), part.name.empty() ? GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE
                                                                    : GMIME_CONTENT_ENCODING_BASE64);
  g_mime_multipart_add(multipart, object);
}

}  // namespace

std::vector<MailPart> decodeMail(const std::string& name, std::string_view bytes) {
  Decoder decoder(name);
  decoder.addMails(bytes, 0);
  return std::move(decoder.parts);
}

std::string encodeMail(const MailHeaders& headers, const std::vector<MailPart>& parts) {
  const auto out = streamOf("");
  const auto message = own(g_mime_message_new(TRUE));
  g_mime_message_add_mailbox(message.get(), GMIME_ADDRESS_TYPE_FROM, nullptr, headers.from.c_str());
  for (const std::string& address : headers.to) {
    g_mime_message_add_mailbox(message.get(), GMIME_ADDRESS_TYPE_TO, nullptr, address.c_str());
  }
  g_mime_message_set_subject(message.get(), headers.subject.c_str(), "utf-8");
  g_mime_message_set_date(message.get(), own(g_date_time_new_now_utc(), g_date_time_unref).get());
  // Mail clients then open it as a draft.
  g_mime_object_set_header(GMIME_OBJECT(message.get()), "X-Unsent", "1", nullptr);
  const auto multipart = own(g_mime_multipart_new());
  for (const MailPart& part : parts) {
    addPart(multipart.get(), part);
  }
  g_mime_message_set_mime_part(message.get(), GMIME_OBJECT(multipart.get()));
  const auto format = own(g_mime_format_options_new(), g_mime_format_options_free);
  g_mime_format_options_set_newline_format(format.get(), GMIME_NEWLINE_FORMAT_DOS);
  g_mime_object_write_to_stream(GMIME_OBJECT(message.get()), format.get(), out.get());
  return bytesOf(out.get());
}

}  // namespace pmecheck::report
// NOLINTEND(bugprone-casting-through-void, bugprone-assignment-in-if-condition)
