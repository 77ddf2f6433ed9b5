{ The text form in which components are stored. }

{ Converts a stored component from the binary form to the text form. }
procedure ObjectBinaryToText(Source, Target: TStream);
{ Converts a stored component from the text form to the binary form. }
procedure ObjectTextToBinary(Source, Target: TStream);
