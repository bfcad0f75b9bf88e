/** Makes each piece only when the reader is ready for it. */
export function streamOf(
  pieces: AsyncIterator<string | Uint8Array> | Iterator<Uint8Array>,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}
