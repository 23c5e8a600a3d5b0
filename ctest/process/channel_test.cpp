#include "process/channel.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <istream>
#include <ostream>
#include <string>
#include <thread>
#include <vector>

namespace pmecheck::test {
namespace {

using namespace std::chrono_literals;

void sendPieces(const process::Channel& channel, const std::vector<std::string>& pieces) {
  channel.send([&](std::ostream& stream) {
    std::ranges::for_each(pieces,
                          [&](const std::string& piece) { stream.write(piece.data(), std::ssize(piece)); });
  });
}

/// Each piece is as long as the stream allowed.
std::vector<std::string> receivePieces(const process::Channel& channel, std::vector<std::string> pieces) {
  channel.receive([&](std::istream& stream) {
    for (std::string& piece : pieces) {
      std::ranges::fill(piece, '?');
      piece.resize(stream.read(piece.data(), std::ssize(piece)).gcount());
    }
  });
  return pieces;
}

TEST(Channel, CarriesValuesOfAnySizeAndKeepsMessagesApart) {
  std::vector<std::string> pieces;
  for (const int size : {1, 16'375, 9, 16'384, 0, 3, 1'000'000, 16'385, 40'000, 5}) {
    std::ranges::generate(pieces.emplace_back(size, ' '),
                          [k = size]() mutable { return static_cast<char>(++k % 251); });
  }
  const auto ends = process::Channel::pair(10s);
  const std::jthread sending([&] {
    sendPieces(ends.second, pieces);
    sendPieces(ends.second, {"short"});
    sendPieces(ends.second, {"longer than its values"});
  });
  EXPECT_TRUE(receivePieces(ends.first, pieces) == pieces);
  EXPECT_EQ(receivePieces(ends.first, {std::string(100'000, ' ')}).front(), "short");
  EXPECT_THROW(receivePieces(ends.first, {"long"}), std::length_error);
}

TEST(Channel, TellsSilenceFromAnEnd) {
  const auto ends = process::Channel::pair(20ms);
  EXPECT_THROW(receivePieces(ends.first, {"word"}), process::Channel::Silent);
  ends.second.hangUp();
  EXPECT_THROW(receivePieces(ends.first, {"word"}), process::Channel::Closed);
}

}  // namespace
}  // namespace pmecheck::test
