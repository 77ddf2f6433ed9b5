import demo.*;
import java.util.Arrays;
import org.freepascal.rtl.ShortstringClass;

public class Shopper {
    public static class Gift extends TItem {
        public Gift(String name) { super(name + "?"); }
        @Override public int Price(TSize size) { return 10 * super.Price(size); }
        public static String Kind__fpcvirtualclassmethod__(Class<? extends TItem> self) { return "gift"; }
        public static TItem Create__fpcvirtualclassmethod__(Class<? extends TItem> self, String name) {
            return new Gift(name);
        }
        int[] stock() { return Stock; }
    }

    public static void main(String[] args) {
        Gift gift = new Gift("box");
        System.out.println(gift.GetName() + " " + TItem.Named$$UnicodeString("tin").GetName() + " " + shop.Limit);
        System.out.println(shop.Total(new TItem("")) + " " + shop.Total(gift) + " " + shop.Total(size -> 2));
        System.out.println(shop.Make(TItem.class) + ", " + shop.Make(Gift.class));
        System.out.println(gift.Stocked() + " " + Arrays.toString(gift.stock()));

        shop.OnSale = new TNotify((text, count) -> count[0] += 4 + text.length());
        System.out.println(shop.Sell());

        TSize[] sizes = {TSize.Small, TSize.Small};
        ShortstringClass text = new ShortstringClass("bigg", (byte) 255);
        shop.Enlarge(sizes, text);
        System.out.println(Arrays.toString(sizes) + " " + text + " " + text.curlen);
        System.out.println(Arrays.deepToString(shop.Transposed(new int[][] {{1, 2, 3}, {4, 5, 6}})));

        shop.Current.Size = TSize.Large;
        shop.Current.Code = new ShortstringClass("ab", (byte) 4);
        shop.Current.Whole(0x30000);
        System.out.println(shop.Describe() + " " + shop.Current.Code + " " + shop.Offered + " " + shop.Letters());
    }
}
