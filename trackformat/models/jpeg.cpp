#include "trackformat/error.hpp"
#include "trackformat/lazy_library.hpp"
#include "trackformat/models/picture.hpp"

#include <csetjmp>
#include <cstdio>

// These need <cstdio>, and the first before the second.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace camber {
namespace {

/// Each is a pass over the whole picture, and takes only a few bytes to ask for. Real files have about ten.
constexpr int kMaxJpegScans = 100;

struct LibJpeg {
    LazyLibrary library = {CAMBER_LIBJPEG, "JPEG pictures"};
    CAMBER_LAZY_FUNCTION(library, jpeg_std_error);
    CAMBER_LAZY_FUNCTION(library, jpeg_CreateDecompress);
    CAMBER_LAZY_FUNCTION(library, jpeg_mem_src);
    CAMBER_LAZY_FUNCTION(library, jpeg_read_header);
    CAMBER_LAZY_FUNCTION(library, jpeg_start_decompress);
    CAMBER_LAZY_FUNCTION(library, jpeg_read_scanlines);
    CAMBER_LAZY_FUNCTION(library, jpeg_destroy_decompress);
};

class JpegReader {
public:
    explicit JpegReader(const LibJpeg& lib) : lib_(lib) {
        jpeg_.err = lib_.jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = giveUp;
        errors_.emit_message = [](j_common_ptr jpeg, int) {
            if (jpeg->err->msg_code == JWRN_JPEG_EOF) {
                giveUp(jpeg);
            }
        };
        progress_.progress_monitor = [](j_common_ptr jpeg) {
            if (static_cast<JpegReader*>(jpeg->client_data)->jpeg_.input_scan_number > kMaxJpegScans) {
                giveUp(jpeg);
            }
        };
    }
    ~JpegReader() { lib_.jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    Texture read(std::string_view bytes, UnpackBudget& budget) {
        attempt([&] {
            lib_.jpeg_CreateDecompress(&jpeg_, JPEG_LIB_VERSION, sizeof(jpeg_));
            jpeg_.progress = &progress_;
            lib_.jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
            lib_.jpeg_read_header(&jpeg_, TRUE);
        });
        if (jpeg_.out_color_space == JCS_CMYK) {
            throw Error("the JPEG picture is in CMYK, for print; save it in RGB");
        }
        budget.countPicture(jpeg_.image_width, jpeg_.image_height);
        Texture texture = {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
        const std::size_t rowBytes = std::size_t{4} * jpeg_.image_width;
        texture.rgba.resize(rowBytes * jpeg_.image_height);
        jpeg_.out_color_space = JCS_EXT_RGBA;
        attempt([&] {
            lib_.jpeg_start_decompress(&jpeg_);
            while (jpeg_.output_scanline < jpeg_.output_height) {
                JSAMPROW row = &texture.rgba[rowBytes * jpeg_.output_scanline];
                lib_.jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        });
        return texture;
    }

private:
    /// libjpeg reports a fault by jumping out of the call, which must therefore own nothing.
    template <typename Call>
    void attempt(const Call& call) {
        if (setjmp(onFault_) != 0) {
            throw Error("the JPEG picture is damaged or cut short; export or copy it again");
        }
        call();
    }

    [[noreturn]] static void giveUp(j_common_ptr jpeg) {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->onFault_, 1);
    }

    const LibJpeg& lib_;
    jpeg_decompress_struct jpeg_ = {};
    jpeg_error_mgr errors_ = {};
    jpeg_progress_mgr progress_ = {};
    std::jmp_buf onFault_ = {};
};

} // namespace

Texture parseJpeg(std::string_view bytes, UnpackBudget& budget) {
    static const LibJpeg lib;
    return JpegReader(lib).read(bytes, budget);
}

} // namespace camber
