// The calls of webgl.h that need WebGL's own objects. It cannot draw from a first vertex, so each
// vertex array remembers its attributes, and they are pointed further into the buffer.
addToLibrary({
  webgl_is_software: () => {
    const names = GLctx.getExtension('WEBGL_debug_renderer_info');
    const name = GLctx.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : GLctx.RENDERER);
    return /swiftshader|llvmpipe|software|basic render/i.test(name);
  },

  webgl_bind_vertex_array__deps: ['$GL'],
  webgl_bind_vertex_array: (array) => {
    GL.boundArray = GL.vaos[array];
    GLctx.bindVertexArray(GL.boundArray);
  },

  webgl_attribute_pointer: (index, size, type, normalised, stride, offset) => {
    const array = GL.boundArray;
    array.buffer = GLctx.getParameter(GLctx.ARRAY_BUFFER_BINDING);
    array.firstVertex = 0;
    (array.attributes ??= [])[index] = { size, type, normalised: !!normalised, stride, offset };
    GLctx.vertexAttribPointer(index, size, type, !!normalised, stride, offset);
  },

  webgl_draw_from_vertex: (mode, count, indexType, indices, firstVertex) => {
    const array = GL.boundArray;
    if (array.firstVertex !== firstVertex) {
      array.firstVertex = firstVertex;
      GLctx.bindBuffer(GLctx.ARRAY_BUFFER, array.buffer);
      array.attributes.forEach(({ size, type, normalised, stride, offset }, index) =>
        GLctx.vertexAttribPointer(index, size, type, normalised, stride, offset + firstVertex * stride));
    }
    GLctx.drawElements(mode, count, indexType, indices);
  },
});
