#include "process/channel.h"

#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <istream>
#include <ostream>
#include <span>
#include <system_error>
#include <vector>

namespace pmecheck::process {
namespace {

/// Eight bytes of text, read as a length, are more than this.
constexpr std::uint64_t kLongestMessage = std::uint64_t{1} << 40U;

/// The bytes that a send() or recv() moved.
std::size_t moved(ssize_t result) {
  if (result > 0) {
    return static_cast<std::size_t>(result);
  }
  if (result < 0 && errno == EINTR) {
    return 0;
  }
  if (result < 0 && errno == EAGAIN) {
    throw Channel::Silent();
  }
  throw Channel::Closed();
}

void sendAll(int descriptor, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    bytes = bytes.subspan(moved(send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL)));
  }
}

void receiveAll(int descriptor, std::span<std::byte> bytes) {
  while (!bytes.empty()) {
    bytes = bytes.subspan(moved(recv(descriptor, bytes.data(), bytes.size(), 0)));
  }
}

/// Smaller values share a system call.
constexpr std::size_t kBufferedBytes = 16'384;

struct ByteCounter final : std::streambuf {
  std::uint64_t bytes = 0;

 protected:
  std::streamsize xsputn(const char* /*values*/, std::streamsize count) override {
    bytes += count;
    return count;
  }
};

class OutgoingMessage final : public std::streambuf {
 public:
  OutgoingMessage(int descriptor, std::uint64_t size) : descriptor_(descriptor) {
    std::ranges::copy(std::as_bytes(std::span(&size, 1)), std::back_inserter(buffer_));
  }

  void finish() {
    sendAll(descriptor_, buffer_);
    buffer_.clear();
  }

 protected:
  std::streamsize xsputn(const char* values, std::streamsize count) override {
    const std::span bytes = std::as_bytes(std::span(values, count));
    if (buffer_.size() + bytes.size() <= kBufferedBytes) {
      buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
    } else {
      finish();
      sendAll(descriptor_, bytes);
    }
    return count;
  }

 private:
  int descriptor_;
  std::vector<std::byte> buffer_;
};

class IncomingMessage final : public std::streambuf {
 public:
  explicit IncomingMessage(int descriptor) : descriptor_(descriptor) {
    receiveAll(descriptor, std::as_writable_bytes(std::span(&unread_, 1)));
    if (unread_ > kLongestMessage) {
      throw Channel::Closed();
    }
  }

  [[nodiscard]] bool isOver() const { return unread_ == 0 && gptr() == egptr(); }

 protected:
  int_type underflow() override {
    setg(buffer_.data(), buffer_.data(), buffer_.data() + fill(buffer_));
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

  std::streamsize xsgetn(char* values, std::streamsize count) override {
    const std::streamsize buffered = egptr() - gptr();
    if (count <= buffered + std::ssize(buffer_)) {
      return std::streambuf::xsgetn(values, count);
    }
    std::streambuf::xsgetn(values, buffered);
    return buffered + static_cast<std::streamsize>(fill(std::span(values, count).subspan(buffered)));
  }

 private:
  std::size_t fill(std::span<char> room) {
    room = room.first(std::min<std::uint64_t>(room.size(), unread_));
    receiveAll(descriptor_, std::as_writable_bytes(room));
    unread_ -= room.size();
    return room.size();
  }

  int descriptor_;
  std::uint64_t unread_ = 0;  ///< in the socket
  std::array<char, kBufferedBytes> buffer_{};
};

}  // namespace

Channel::Channel(int descriptor, std::chrono::milliseconds patience) : descriptor_(descriptor) {
  const timeval limit{.tv_sec = patience.count() / 1000, .tv_usec = patience.count() % 1000 * 1000};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    if (setsockopt(descriptor, SOL_SOCKET, option, &limit, sizeof limit) != 0) {
      throw std::system_error(errno, std::generic_category(), "a worker is started by pmecheck, not by hand");
    }
  }
}

Channel::~Channel() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

std::pair<Channel, Channel> Channel::pair(std::chrono::milliseconds patience) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a socket to a worker");
  }
  return {Channel(ends[0], patience), Channel(ends[1])};
}

void Channel::send(const std::function<void(std::ostream&)>& write) const {
  ByteCounter counter;
  std::ostream stream(&counter);
  write(stream);
  OutgoingMessage message(descriptor_, counter.bytes);
  stream.rdbuf(&message);
  stream.exceptions(std::ios::badbit);
  write(stream);
  message.finish();
}

void Channel::receive(const std::function<void(std::istream&)>& read) const {
  IncomingMessage message(descriptor_);
  std::istream stream(&message);
  stream.exceptions(std::ios::badbit);
  read(stream);
  if (!message.isOver()) {
    throw std::length_error("the message is longer than its values");
  }
}

void Channel::hangUp() const { shutdown(descriptor_, SHUT_RDWR); }

}  // namespace pmecheck::process
