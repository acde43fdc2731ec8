//! Pictures as PNG files. A channel's bytes stand for 0 to 1, with no conversion of colour, as in a `unorm` texture.

use std::io::Cursor;
use std::path::Path;

use interpreter::{Image, MAX_IMAGE_SIDE};
use png::{BitDepth, ColorType, Compression, Decoder, Encoder, Transformations};

pub fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

pub fn decode_png(bytes: &[u8]) -> Result<Image, String> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
    let (width, height) = reader.info().size();
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(format!("it has {width} by {height} pixels, and the limit is {MAX_IMAGE_SIDE} along each side"));
    }
    let mut data = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut data).map_err(|error| error.to_string())?;

    let sample_bytes = if frame.bit_depth == BitDepth::Sixteen { 2 } else { 1 };
    let pixel = |bytes: &[u8]| {
        // A byte that is repeated is the same fraction in 16 bits.
        let bits =
            |index: usize| u16::from_be_bytes([bytes[index * sample_bytes], bytes[(index + 1) * sample_bytes - 1]]);
        let sample = |index| f32::from(bits(index)) / f32::from(u16::MAX);
        match frame.color_type.samples() {
            1 => [sample(0), sample(0), sample(0), 1.0],
            2 => [0, 0, 0, 1].map(sample),
            3 => [sample(0), sample(1), sample(2), 1.0],
            _ => [0, 1, 2, 3].map(sample),
        }
    };
    let pixels = data[..frame.buffer_size()].chunks_exact(frame.color_type.samples() * sample_bytes).map(pixel);
    Ok(Image { width: frame.width, height: frame.height, pixels: pixels.collect() })
}

/// Values are clamped, and NaN is 0.
pub fn encode_png(image: &Image) -> Result<Vec<u8>, String> {
    let byte = |&value: &f32| (value * f32::from(u8::MAX) + 0.5) as u8;
    let data: Vec<u8> = image.pixels.as_flattened().iter().map(byte).collect();
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::Fast);
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&data).and_then(|()| writer.finish()));
    written.map(|()| bytes).map_err(|error| format!("cannot encode the picture: {error}"))
}
