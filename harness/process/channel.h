#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <utility>

namespace pmecheck::process {

/// Lists the descriptors of a worker's further channels. Each has a thread, whose jobs run beside the
/// others'.
inline constexpr const char* kChannelsVariable = "PMECHECK_WORKER_CHANNELS";

/// One end of a socket that carries whole messages. A worker has its end as standard input, so that
/// whatever its libraries print cannot be taken for a message.
class Channel {
 public:
  struct Closed : std::runtime_error {
    Closed() : runtime_error("the other end closed the channel") {}
  };
  struct Silent : std::runtime_error {
    Silent() : runtime_error("the other end fell silent") {}
  };

  /// Owns the descriptor. A patience of zero waits for ever.
  explicit Channel(int descriptor, std::chrono::milliseconds patience = {});
  Channel(Channel&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  Channel& operator=(Channel&&) = delete;
  ~Channel();

  /// Two connected ends; only the first has the patience.
  static std::pair<Channel, Channel> pair(std::chrono::milliseconds patience);

  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// A message may take a gigabyte, so it goes straight between its values and the socket. write() is called
  /// twice, first to measure it.
  void send(const std::function<void(std::ostream&)>& write) const;
  /// The stream ends where the message does.
  void receive(const std::function<void(std::istream&)>& read) const;
  void hangUp() const;

 private:
  int descriptor_;
};

}  // namespace pmecheck::process
