{ ISO Pascal's buffer variable f^, a window on the next item of a file. }

function fpcTextBuffer(var F: Text): Pointer;
{ The window is filled once at each position, so what is assigned to it stays. }
function fpcTypedBuffer(var F: TypedFile): Pointer;
