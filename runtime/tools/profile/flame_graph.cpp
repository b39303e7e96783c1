// A flame graph: each box is a function, as wide as its time, and stands on the one that called it.
#include "tools/profile/profile.h"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <fcntl.h>
#include <map>
#include <unistd.h>

namespace herald::tools {
namespace {

constexpr int kWidth = 1600, kRowHeight = 18, kHeadingHeight = 50;
// A narrower box is left out.
constexpr double kNarrowest = 0.5;

struct Box {
  size_t milliseconds = 0;
  std::map<std::string, Box> callees;
};

// Takes the first character from UTF-8 text. What XML cannot hold becomes U+FFFD.
char32_t takeCharacter(std::string_view &text) {
  auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  int length = std::countl_one(first);
  char32_t character = first & (0x7f >> length);
  bool isWhole = length != 1 && length <= 4;
  for (; isWhole && length > 1; --length) {
    isWhole = !text.empty() && (text.front() & 0xc0) == 0x80;
    if (isWhole) {
      character = character << 6 | (text.front() & 0x3f);
      text.remove_prefix(1);
    }
  }
  bool isAllowed = (character >= ' ' && character < 0xd800) ||
                   (character >= 0xe000 && character < 0xfffe) ||
                   (character >= 0x10000 && character < 0x110000);
  return isWhole && isAllowed ? character : 0xfffd;
}

std::string escape(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    char32_t next = takeCharacter(text);
    if (next > '~' || next == '<' || next == '>' || next == '&')
      escaped += format("&#%u;", unsigned(next));
    else
      escaped += char(next);
  }
  return escaped;
}

// Methods are warm, and the rest is cool. The shade only tells neighbours apart.
std::string colourOf(const std::string &title) {
  int shade = int(std::hash<std::string>()(title) % 60);
  return isMethodName(title) ? format("rgb(250,%d,%d)", 140 + shade, 70 + shade / 2)
                             : format("rgb(%d,%d,230)", 140 + shade / 2, 175 + shade / 2);
}

struct Drawing {
  double pixelsPerMillisecond;
  std::string boxes;
  int rows = 1;

  // The origin is at the bottom. An inner <svg> cuts off the text that does not fit.
  void draw(const std::string &title, const Box &box, double left, int row) {
    double width = double(box.milliseconds) * pixelsPerMillisecond;
    if (width < kNarrowest)
      return;
    rows = std::max(rows, row);
    std::string text = escape(title);
    boxes +=
        format("<svg x='%.1f' y='%d' width='%.1f' height='%d'><title>%s: %zu ms, %.1f%%</title>"
               "<rect width='%.1f' height='%d' fill='%s' stroke='white'/>",
               left, -row * kRowHeight, width, kRowHeight, text.c_str(), box.milliseconds,
               100 * width / kWidth, width, kRowHeight, colourOf(title).c_str());
    boxes += (width > kRowHeight ? "<text x='3' y='13'>" + text + "</text>" : "") + "</svg>\n";
    for (const auto &[calleesTitle, callee] : box.callees) {
      draw(calleesTitle, callee, left, row + 1);
      left += double(callee.milliseconds) * pixelsPerMillisecond;
    }
  }
};

std::string drawGraph(const Profile &profile) {
  Box all{profile.milliseconds, {}};
  for (const auto &[frames, milliseconds] : profile.samples) {
    Box *box = &all;
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
      box = &box->callees[(*frame)->title()];
      box->milliseconds += milliseconds;
    }
  }
  Drawing drawing{double(kWidth) / double(std::max<size_t>(profile.milliseconds, 1)), ""};
  drawing.draw("all threads", all, 0, 1);
  int height = drawing.rows * kRowHeight + kHeadingHeight;
  return format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='100%%'"
                " font-family='sans-serif' font-size='12'>\n"
                "<rect width='100%%' height='100%%' fill='white'/>\n"
                "<text x='3' y='20' font-size='17'>%s: %.2f s of CPU time</text>\n"
                "<text x='3' y='38'>Each box stands on its caller, and is as wide as its time. "
                "Methods are orange. Point at a box for its figures.</text>\n"
                "<g transform='translate(0 %d)'>\n",
                kWidth, height, escape(program_invocation_short_name).c_str(),
                double(profile.milliseconds) / 1e3, height) +
         drawing.boxes + "</g>\n</svg>\n";
}

} // namespace

bool writeFlameGraph(const Profile &profile, const char *path) {
  std::string text = drawGraph(profile);
  int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0)
    return false;
  std::string_view rest = text;
  for (ssize_t size; !rest.empty() && (size = write(file, rest.data(), rest.size())) > 0;)
    rest.remove_prefix(size);
  return close(file) == 0 && rest.empty();
}

} // namespace herald::tools
