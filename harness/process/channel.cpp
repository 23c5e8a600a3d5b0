#include "process/channel.h"

#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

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

void Channel::send(std::string_view message) const {
  const std::uint64_t size = message.size();
  write(std::as_bytes(std::span(&size, 1)));
  write(std::as_bytes(std::span(message)));
}

std::string Channel::receive() const {
  std::uint64_t size = 0;
  read(std::as_writable_bytes(std::span(&size, 1)));
  if (size > kLongestMessage) {
    throw Closed();
  }
  std::string message(size, '\0');
  read(std::as_writable_bytes(std::span(message)));
  return message;
}

void Channel::hangUp() const { shutdown(descriptor_, SHUT_RDWR); }

void Channel::write(std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    bytes = bytes.subspan(moved(::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL)));
  }
}

void Channel::read(std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    bytes = bytes.subspan(moved(recv(descriptor_, bytes.data(), bytes.size(), 0)));
  }
}

}  // namespace pmecheck::process
