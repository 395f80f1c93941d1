<?xml version="1.0" encoding="utf-8"?>
<ViewHierarchy>
 <UIWindow alpha="1.0" class="UIWindow" height="844" visibility="visible" width="390">
  <WKWebView alpha="1.0" class="WKWebView" height="700" visibility="visible" width="390" x="0" y="0">
   <![CDATA[<html>
<input id="card" value="4" /></html>]]>
  </WKWebView>
  <Host<Padded<Bar, Inset>> alpha="1.0" class="Host<Padded<Bar, Inset>>" height="80" label="Fish & "chips" <3
Pay" visibility="visible" width="390" x="0" y="700">
   <RCTView alpha="1.0" class="RCTView" height="44" id="pay" label="Pay" visibility="visible" width="120" x="16" y="10" />
  </Host<Padded<Bar, Inset>>>
 </UIWindow>
</ViewHierarchy>
