var E,ls,Jo,Ze,Qo,Nn,us,Cn,fs,Xo,Yo,zc,Wt=Symbol.for("pv"),Tn={},Ln=[],Qc=/^m(i|n|o|s|text|space)$/,ps=Array.isArray,er=Ln.slice,Xe=Object.assign;function Je(e){e&&e.parentNode&&e.remove()}function J(e,t,n){var o,r,s,a={},c=arguments.length;for(s in t)s=="key"?o=t[s]:s=="ref"&&typeof e!="function"?r=t[s]:a[s]=t[s];return c>2&&(a.children=c>3?er.call(arguments,2):n),jt(e,a,o,r,null)}function jt(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Wt,__v:r||++ls,__i:-1,__u:0};return!r&&E.vnode&&E.vnode(s),s}function tt(e){return e.children}function Fe(e,t){this.props=e,this.context=t,this.__g=0}function et(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&et(e.__,e.__i+1)}function is(e){(8&e.__g||(e.__g|=8,Ze.push(e),Nn++))&&Qo==E.debounceRendering||((Qo=E.debounceRendering)||queueMicrotask)(ds)}function ds(){try{for(var e,t,n,o,r,s,a,c=1;Ze.length;)if(E.__k&&E.__k(),Ze.length>c&&Ze.sort(us),e=Ze.shift(),c=Ze.length,e&&8&e.__g&&(r=e.__P)&&(o=(t=e.__v).__e,s=[],a=[],(n=Xe({constructor:Wt},t)).__v=t.__v+1,E.vnode&&E.vnode(n),tr(r,n,t,e.__n,r.namespaceURI,32&t.__u?[o]:null,s,o||et(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,$s(s,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(Nn=Ze.length)&&(Qo||queueMicrotask)(ds)}}function ms(e,t,n,o,r,s,a,c,u,d,p){var h,m,f,_,$,b,y,v=o.__k||Ln;for(ps(t)||(t=[t]),u=Yc(n,t,v,u,b=t.length),h=0;h<b;h++)(f=n.__k[h])!=null&&(m=~f.__i&&v[f.__i]||Tn,f.__i=h,y=tr(e,f,m,r,s,a,c,u,d,p),_=f.__e,(m.ref!=f.ref||8&m.__u)&&(m.ref&&nr(m.ref,null,f,m),f.ref&&p.push(f.ref,f.__c||_,f)),$=$||_,!(4&f.__u)||f.__v&&u&&u==m.__e&&typeof f.type=="function"?typeof f.type=="function"&&y!==void 0?u=y:_&&(u=_.nextSibling):u=hs(f,u,e,!m.__v),m.__&&(m.__=m.__e=null),f.__u&=-21);return n.__e=$,u}function Yc(e,t,n,o,r){var s,a,c,u,d,p,h,m,f,_=n.length,$=_,b=0,y=0,v=e.__k=Array(r);for(s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=v[s]=jt(null,a):ps(a)?a=v[s]=jt(tt,{children:a}):a.constructor===Wt&&a.__b?a=v[s]=jt(a.type,a.props,a.key,a.ref,a.__v):v[s]=a,u=s+b,a.__=e,a.__b=e.__b+1,c=null,~(d=a.__i=Jc(a,n,u,$))&&($--,(c=n[d])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,d==u-1?b--:d==u+1?b++:d!=u&&(d>u?b--:b++,y=1)):(~d||(r>_?b--:r<_&&b++),typeof a.type!="function"&&(a.__u|=4))):v[s]=null;if(y){for(p=[],h=[],s=0;s<r;s++)if((a=v[s])&&16&a.__u){for(b=0,m=p.length;b<m;)p[f=b+m>>1]<a.__i?b=f+1:m=f;p[b]=a.__i,h[s]=b+1}for(b=p.length;s--;)h[s]&&(h[s]==b?b--:v[s].__u|=4)}if($)for(s=0;s<_;s++)!(c=n[s])||2&c.__u||(c.__e==o&&(o=et(c)),or(c,c));return o}function hs(e,t,n,o){var r,s,a,c,u;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(a=r[s])&&(a.__=e,t=hs(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=et(e))&&!t.parentNode&&(t=null),c=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(c!=u&&(!o&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Jc(e,t,n,o){var r,s=e.key,a=e.type,c=t[n],u=c&&!(2&c.__u);if(c===null&&s==null||u&&s==c.key&&a==c.type)return n;if(o>(u?1:0)){for(r=n-1;r>=0;r--)if((c=t[r])&&!(2&c.__u)&&s==c.key&&a==c.type)return r;for(r=n+1;r<t.length;r++)if((c=t[r])&&!(2&c.__u)&&s==c.key&&a==c.type)return r}return-1}function cs(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function On(e,t,n,o,r){var s,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||cs(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||cs(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=Yo[t]||(Yo[t]=Xc(t)),(e.__a||(e.__a={}))[t]=Xo,s=t!=(t=t.replace(fs,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Xc(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Cn]==null)t[Cn]=Xo++;else if(t[Cn]<this.__a[e])return;return n(E.event?E.event(t):t)}}}function tr(e,t,n,o,r,s,a,c,u,d){var p,h,m,f,_,$,b,y,v,g,k,T,S,$e,M,be,re,ce,ke=t.type;if(t.constructor!==Wt)return null;128&n.__u&&(u=32&n.__u,p=n.__c.__z)&&(t.__u|=u,h=s=[],p.nodeType==8?c=En(p,s):s.push(p),c=s[0]||c),(p=E.__b)&&p(t);e:if(typeof ke=="function"){m=a.length;try{if(y=t.props,v=(p=ke.prototype)&&p.render,g=(p=ke.contextType)&&o[p.__c],k=p?g?g.props.value:p.__:o,(f=n.__c)?(t.__c=f,2&f.__g&&(f.__g|=1)):(v?t.__c=f=new ke(y,k):(t.__c=f=new Fe(y,k),f.constructor=ke,f.render=tl),g&&g.sub(f),f.state||(f.state={}),f.__n=o,f.__g|=8,f.__h=[],f.__k=[]),v&&(f.__s||(f.__s=f.state),ke.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=Xe({},f.__s)),Xe(f.__s,ke.getDerivedStateFromProps(y,f.__s)))),_=f.props,$=f.state,f.__v=t,n.__c){if(y!==_&&v&&!ke.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(y,k),t.__v==n.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(y,f.__s,k)===!1){t.__v!=n.__v&&(f.props=y,f.state=f.__s,f.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(ve){ve&&(ve.__=t)}),Ln.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&a.push(f),c=et(n);break e}f.componentWillUpdate&&f.componentWillUpdate(y,f.__s,k),v&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(_,$,b)})}else v&&!ke.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),v&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=k,f.props=y,f.__P=e,f.__g&=-5,T=E.__r,S=v?1:25;do f.__g&=-9,T&&T(t),p=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--S);v&&(Ln.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(o=Xe({},o,f.getChildContext())),v&&n.__c&&f.getSnapshotBeforeUpdate&&(b=f.getSnapshotBeforeUpdate(_,$)),$e=p&&p.type===tt&&p.key==null?p.props.children:p,y.__P&&(p=c,r=(e=y.__P).namespaceURI,u=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(ve){ve&&or(ve,ve)}),n.__k=null),c=n.__k&&et(n,0)),c=ms(e,$e,t,n,o,r,s,a,c,u,d),y.__P&&(t.__e=null,c=p),t.__u&=-161,h&&h.some(Je),f.__h.length&&a.push(f),1&f.__g&&(f.__g&=-4)}catch(ve){if(a.length=m,t.__v=null,u||s)if(ve&&ve.then){if(t.__u|=128|u,s){for(~(re=s.indexOf(c||void 0))||(re=s.length);(ce=s[re-1])&&ce.nodeType==8;)re--;for(;re<s.length;re++)if(ce=s[re])if(s[re]=null,M){if(ce==be)break}else{if(ce.nodeType!=8)break;ce.data.startsWith("$s")&&(be=En(M=ce))}}if(!M){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;M=c}(p=En(M=t.__c.__z||(t.__c.__z=M)))?(t.__e=M,c=p):t.__e=c,c=c&&c.nextSibling}else s&&s.some(Je);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(as){as&&(as.__=t)}),ve&&ve.then||_s(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),E.__e(ve,t,n)}}else c=t.__e=el(n.__e,t,n,o,r,s,a,u,d,e);return(p=E.diffed)&&p(t),c}function En(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function _s(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(_s))}function $s(e,t,n){for(var o=0;o<n.length;)nr(n[o++],n[o++],n[o++]);E.__c&&E.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){E.__e(s,r.__v)}})}function el(e,t,n,o,r,s,a,c,u,d){var p,h,m,f,_,$,b,y,v=n.props||Tn,g=t.props,k=t.type;if(k=="svg"?r="http://www.w3.org/2000/svg":k=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((_=s[p])&&(k?_.localName==k:_.nodeType==3)){e=_,s[p]=null;break}}if(!e){if(y=d.ownerDocument||document,!k)return y.createTextNode(g);e=y.createElementNS(r,k,g.is?g:d),c&&(E.__m&&E.__m(t,s),c=!1),s=null}if(k){if(d=k=="template"&&e.content||e,s=k=="textarea"&&g.defaultValue!=null?null:s&&er.call(d.childNodes),!c&&s)for(v={},p=0;p<e.attributes.length;p++)v[(_=e.attributes[p]).name]=_.value;for(p in v)_=v[p],p=="dangerouslySetInnerHTML"?m=_:p=="children"||p in g||p=="value"&&"defaultValue"in g||p=="checked"&&"defaultChecked"in g||On(e,p,null,_,r);for(p in g)_=g[p],p=="children"?f=_:p=="dangerouslySetInnerHTML"?h=_:p=="value"?$=_:p=="checked"?b=_:c&&typeof _!="function"||v[p]===_||On(e,p,_,v[p],r);h?(c||m&&(h.__html==m.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(m&&(e.textContent=""),(k=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&Qc.test(k))&&(r="http://www.w3.org/1999/xhtml"),ms(d,f,t,n,o,r,s,a,s?s[0]:n.__k&&et(n,0),c,u),s&&s.some(Je)),c&&k!="textarea"||(p="value",k=="progress"&&$==null?e.removeAttribute(p):$==null||$===e[p]&&(k!="progress"||$)||On(e,p,$,v[p],r),p="checked",b!=null&&b!=e[p]&&On(e,p,b,v[p],r))}else v===g||c&&e.data==g||(e.data=g);return e}function nr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){E.__e(r,n)}}function or(e,t,n){var o,r,s,a;if(E.unmount&&E.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||nr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(c){E.__e(c,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&or(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(r=En(o,s=[]))&&(o==e.__e&&s.some(Je),Je(r),Je(o)),Je(e.__e)),e.__e=e.__c=e.__=null}function tl(e,t,n){return this.constructor(e,n)}function Gt(e,t){var n,o,r,s;E.__&&E.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=jt(tt,{children:[e]}),r=[],s=[],tr(t,t.__k,o||Tn,Tn,t.namespaceURI,o?null:t.firstChild?er.call(t.childNodes):null,r,o?o.__e:t.firstChild,n,s),$s(r,t.__k,s),t.__k.props.children=null}E={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,o||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(c){e=c}}throw Nn=0,e}},ls=0,Jo=function(e){return e!=null&&e.constructor===Wt},Fe.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Xe({},this.state)),typeof e=="function"&&(e=e(Xe({},n),this.props)),e&&(Xe(n,e),this.__v&&(t&&this.__k.push(t),is(this)))},Fe.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),is(this))},Fe.prototype.render=tt,Ze=[],Nn=0,us=function(e,t){return e.__v.__b-t.__v.__b},Cn=Symbol(),fs=/(PointerCapture)$|Capture$/i,Xo=0,Yo={},zc=0;var Ms,le,vs,rr=Object.is,An=0,Ss=[],Rn=[],V=E,gs=V.__r,ys=V.diffed,bs=V.__c,ks=V.unmount;function In(e){var t=Ms++;V.__h&&V.__h(le,t,An||e),An=0;var n=le.__H||(le.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function O(e){return An=1,nl(Cs,e)}function nl(e,t,n){var o,r=In(2);return r.t=e,r.__c||(r.__=[n?n(t):Cs(void 0,t),function(s){var a=(r.__N||r.__)[0],c=r.t(a,s);rr(a,c)||(r.__N=[c,r.__[1]],r.__c.setState({}))}],r.__c=le,le.__f||(le.__f=!0,le.shouldComponentUpdate=(o=le.shouldComponentUpdate,function(s,a,c){var u=this.__H;if(!u)return!0;var d=!1,p=this.props!=s;if(u.__.some(function(m){m.__N&&(d=!0,rr(m.__[0],m.__N[0])||(p=!0))}),o){var h=o.call(this,s,a,c);return d?h||p:h}return!d||p}))),r.__}function I(e,t){var n=In(3);!V.__s&&ar(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,le.__H.__h.push(n))}function X(e,t){var n=In(4);!V.__s&&ar(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,le.__h.push(n))}function P(e){return An=5,ge(function(){return{current:e}},[])}function ge(e,t){var n=In(7);return ar(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Os(e){for(var t,n=[],o=function(){try{Kt(t)}catch(r){e?V.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Rn.shift();)o();Rn=n}function ol(){var e;do for(Os(1);e=Ss.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Kt),t.__h.some(sr),t.__h=[]}catch(n){t.__h=[],V.__e(n,e.__v)}}while(Rn.length)}V.__k=Os,V.__r=function(e){gs&&gs(e);var t=e.__c,n=t.__H;n&&(le==t?t.__h=[]:(n.__h.some(Kt),n.__h.some(sr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),le=t,Ms=0},V.diffed=function(e){ys&&ys(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ws(Ss.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),le=null},V.__c=function(e,t){t.some(function(n){try{n.__h.some(Kt),n.__h=n.__h.filter(function(o){return!o.__||sr(o)})}catch(o){n.__h=[function(){throw o}]}}),bs&&bs(e,t)},V.unmount=function(e){ks&&ks(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}r.__P=n,ws(Rn.push(r))}else Kt(r)}catch(s){t=s}}),o.__H=void 0,t&&V.__e(t,o.__v))};var xs=typeof requestAnimationFrame=="function";function rl(e){var t=function(){clearTimeout(n),xs&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=xs&&requestAnimationFrame(t)}function ws(e){e!=1&&vs==V.requestAnimationFrame||((vs=V.requestAnimationFrame)||rl)(ol)}function Kt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function sr(e){e.__c=e.__()}function ar(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!rr(n,e[o])})}function Cs(e,t){return typeof t=="function"?t(e):t}var sl=Symbol.for("preact-signals");function Hn(){if(Ne>1)Ne--;else{var e,t=!1;for((function(){var r=Bn;for(Bn=void 0;r!==void 0;){var s=r.S;if(s.v===r.v)for(var a=s.t;a!==void 0;a=a.x)a.i===r.i&&(a.i=s.i);r=r.o}})();zt!==void 0;){var n=zt;for(zt=void 0,Pn++;n!==void 0;){var o=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Ns(n))try{n.c()}catch(r){t||(e=r,t=!0)}n=o}}if(Pn=0,Ne--,t)throw e}}function cr(e){if(Ne>0)return e();ir=++al,Ne++;try{return e()}finally{Hn()}}var Vt,q=void 0;function nt(e){var t=q,n=Vt;q=void 0,Vt=void 0;try{return e()}finally{q=t,Vt=n}}var zt=void 0,Ne=0,Pn=0,al=0,ir=0,Bn=void 0,Dn=0;function Es(e){if(q!==void 0){var t=e.n;if(t===void 0||t.t!==q)return t={i:0,S:e,p:q.s,n:void 0,t:q,e:void 0,x:void 0,r:t},q.s!==void 0&&(q.s.n=t),q.s=t,e.n=t,32&q.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=q.s,t.n=void 0,q.s.n=t,q.s=t),t}}function K(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}K.prototype.brand=sl;K.prototype.h=function(){return!0};K.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:nt(function(){var o;(o=t.W)==null||o.call(t)}))};K.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,o=e.x;n!==void 0&&(n.x=o,e.e=void 0),o!==void 0&&(o.e=n,e.x=void 0),e===this.t&&(this.t=o,o===void 0&&nt(function(){var r;(r=t.Z)==null||r.call(t)}))}};K.prototype.subscribe=function(e){var t=this;return se(function(){var n=t.value;nt(function(){return e(n)})},{name:"sub"})};K.prototype.valueOf=function(){return this.value};K.prototype.toString=function(){return this.value+""};K.prototype.toJSON=function(){return this.value};K.prototype.peek=function(){var e=this;return nt(function(){return e.value})};Object.defineProperty(K.prototype,"value",{get:function(){var e=Es(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(Pn>100)throw new Error("Cycle detected");(function(n){Ne!==0&&Pn===0&&n.l!==ir&&(n.l=ir,Bn={S:n,v:n.v,i:n.i,o:Bn})})(this),this.v=e,this.i++,Dn++,Ne++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{Hn()}}}});function F(e,t){return new K(e,t)}function Ns(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Ts(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function Ls(e){for(var t=e.s,n=void 0;t!==void 0;){var o=t.p;t.i===-1?(t.S.U(t),o!==void 0&&(o.n=t.n),t.n!==void 0&&(t.n.p=o)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=o}e.s=n}function ot(e,t){K.call(this,void 0,t),this.x=e,this.s=void 0,this.g=Dn-1,this.f=4}ot.prototype=new K;ot.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Dn))return!0;if(this.g=Dn,this.f|=1,this.i>0&&!Ns(this))return this.f&=-2,!0;var e=q;try{Ts(this),q=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return q=e,Ls(this),this.f&=-2,!0};ot.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}K.prototype.S.call(this,e)};ot.prototype.U=function(e){if(this.t!==void 0&&(K.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};ot.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(ot.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Es(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function yt(e,t){return new ot(e,t)}function As(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Ne++;var n=q;q=void 0;try{t()}catch(o){throw e.x=void 0,e.f&=-2,e.f|=8,lr(e),o}finally{q=n,Hn()}}}function lr(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,As(e)}function il(e){if(q!==this)throw new Error("Out-of-order effect");Ls(this),q=e,this.f&=-2;try{8&this.f&&lr(this)}finally{Hn()}}function bt(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Vt&&Vt.push(this)}bt.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};bt.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,As(this),Ts(this),Ne++;var e=q;return q=this,il.bind(this,e)};bt.prototype.N=function(){2&this.f||(this.f|=2,this.u=zt,zt=this)};bt.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||lr(this)};bt.prototype.dispose=function(){this.d()};function se(e,t){var n=new bt(e,t);try{n.c()}catch(r){throw n.d(),r}var o=n.d.bind(n);return o[Symbol.dispose]=o,o}var Rs,Zn,qn,ll=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var Is=[];se(function(){Rs=this.N})();function rt(e,t){E[e]=t.bind(null,E[e]||function(){})}function Qt(e){if(qn){var t=qn;qn=void 0,t()}qn=e&&e.S()}function Ps(e){var t=this,n=e.data,o=fl(n);o.name="ReactiveDom",o.value=n;var r=ge(function(){for(var c=t,u=t.__v;u=u.__;)if(u.__c){u.__c.__$f|=4;break}var d=yt(function(){var f=o.value.value;return f===0?0:f===!0?"":f||""}),p=yt(function(){return!Array.isArray(d.value)&&!Jo(d.value)}),h=se(function(){if(this.N=Bs,p.value){var f=d.value;c.__v&&c.__v.__e&&c.__v.__e.nodeType===3&&(c.__v.__e.data=f)}}),m=t.__$u.d;return t.__$u.d=function(){h(),m.call(this)},[p,d]},[]),s=r[0],a=r[1];return s.value?a.peek():a.value}Ps.displayName="ReactiveTextNode";Object.defineProperties(K.prototype,{constructor:{configurable:!0,value:J(tt,null).constructor},type:{configurable:!0,value:Ps},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});rt("__b",function(e,t){if(Qt(),Zn=void 0,typeof t.type=="string"){var n,o=t.props;for(var r in o)if(r!=="children"){var s=o[r];s instanceof K&&(n||(t.__np=n={}),n[r]=s,o[r]=s.peek())}}e(t)});rt("__r",function(e,t){if(e(t),t.type!==tt){Qt();var n,o=t.__c;o&&(o.__$f&=-2,(n=o.__$u)===void 0&&(o.__$u=n=(function(r,s){var a;return se(function(){a=this},{name:s}),a.c=r,a})((function(r){return function(){var s;ll&&((s=this.y)==null||s.call(this)),r.__$f|=1,r.setState({})}})(o),typeof t.type=="function"?t.type.displayName||t.type.name:""))),Zn=o,Qt(n)}});rt("__e",function(e,t,n,o){Qt(),Zn=void 0,e(t,n,o)});rt("diffed",function(e,t){Qt(),Zn=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var o=t.__np,r=t.props,s=n.U;if(s)for(var a in s){var c=s[a];c===void 0||o&&a in o||(c.d(),s[a]=void 0)}if(o){s||(s={},n.U=s);for(var u in o){var d=s[u],p=o[u];d===void 0?(d=ul(n,u,p,r),s[u]=d):d.o(p,r)}}}e(t)});function ul(e,t,n,o){var r=t in e&&e.ownerSVGElement===void 0,s=F(n);return{o:function(a,c){s.value=a,o=c},d:se(function(){this.N=Bs;var a=s.value.value;o[t]!==a&&(o[t]=a,r?e[t]=a:a!=null&&(a!==!1||t[4]==="-")?e.setAttribute(t,a):e.removeAttribute(t))})}}rt("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var o=n.U;if(o){n.U=void 0;for(var r in o){var s=o[r];s&&s.d()}}}var a=t.__np;if(a){var c=t.props;for(var u in a)c[u]=a[u]}t.__np=void 0}else{var d=t.__c;if(d){d.__$f|=8;var p=d.__$u;p&&(d.__$u=void 0,p.d());var h=d.__$m;if(h){d.__$m=void 0;for(var m;m=h.pop();)m[Symbol.dispose]&&m[Symbol.dispose]()}}}e(t)});rt("__k",function(e){return nt(e)});rt("__h",function(e,t,n,o){o<3&&(t.__$f|=2),e(t,n,o)});Fe.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,o=n&&n.s!==void 0;for(var r in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var s=2&this.__$f;if(!(o||s||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var a in e)if(a!=="__source"&&e[a]!==this.props[a])return!0;for(var c in this.props)if(!(c in e))return!0;return!1};function fl(e,t){return ge(function(){return F(e,t)},[])}var pl=function(e){queueMicrotask(function(){queueMicrotask(e)})};function dl(){cr(function(){for(var e;e=Is.shift();)Rs.call(e)})}function Bs(){Is.push(this)===1&&(E.requestAnimationFrame||pl)(dl)}var ue=JSON.parse(document.getElementById("given")?.textContent??"");function j(e,t){let n=`sobremesa.${e}`;function o(){try{return JSON.parse(localStorage.getItem(n)??"null")??t}catch{return t}}let r=F(o());return se(()=>{let s=JSON.stringify(r.value);try{s!==JSON.stringify(o())&&localStorage.setItem(n,s)}catch{}}),addEventListener("storage",s=>s.key===n&&(r.value=o())),r}var Ds=["auto","light","dark"],Hs=["easy","medium","hard"],qs=["slow","normal","fast"],Yt=j("theme","auto"),Zs=j("sound",!0),Fs=j("chat",!0),Jt=j("level","medium"),ur=j("pace","normal"),Xt=j("tap-plays",!0),Fn=j("play-forced",!1);function Us(){let e=matchMedia("(prefers-color-scheme: dark)"),t=()=>{let n=e.matches?"dark":"light";document.documentElement.dataset.theme=Yt.value==="auto"?n:Yt.value};e.addEventListener("change",t),se(t)}var Un=ue.root,w=e=>Un+e,Cp=e=>location.origin+w(e),js=e=>`${e}/`.startsWith(`${Un}/`);function fr(){let e=new URL(location.href);return js(e.pathname)&&(e.pathname=e.pathname.slice(Un.length)),e}var fe=F(fr());function Ue(e,{replace:t=!1}={}){history[t?"replaceState":"pushState"](null,"",w(e)),fe.value=fr(),t||scrollTo(0,0)}var Ep=e=>fe.value.searchParams.get(e);function Ws(){addEventListener("popstate",()=>fe.value=fr()),addEventListener("click",e=>{let t=e.target.closest("a"),n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;t?.origin!==location.origin||!js(t.pathname)||t.download||t.target||n||(e.preventDefault(),Ue(t.pathname.slice(Un.length)+t.search+t.hash))})}var pr={en:"English",es:"Español",it:"Italiano",fr:"Français"},ml=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/,hl=/\p{Default_Ignorable_Code_Point}/gu,dr=j("language",""),jn=F({language:"en",strings:{}}),Se=()=>jn.value.language,en=()=>navigator.languages.find(e=>e.startsWith(Se()))??Se();async function _l(e){let t=await fetch(w(`/static/${ue.files[e]}`));if(t.status===404&&(t=await fetch(w(`/static/${e}`))),!t.ok)throw new Error(`${e} was answered with ${t.status}`);return t.json()}var $l=()=>[dr.peek(),...navigator.languages,document.documentElement.lang].map(e=>e.toLowerCase().split("-")[0]).find(e=>Object.hasOwn(pr,e))??"en";async function tn(e){let t=e??$l(),n=await _l(`locales/${t}.json`);document.documentElement.lang=t,e&&(dr.value=e),jn.value={language:t,strings:n}}function Gs(){dr.subscribe(e=>{e&&e!==document.documentElement.lang&&tn().catch(console.warn)})}var pe=e=>e in jn.value.strings;function vl(e,t={}){let[n,o=n]=e.split("|");return(o!==n&&new Intl.PluralRules(Se()).select(+t.n)==="one"?n:o).replace(/\{(\w+)\}/g,(s,a)=>nn(`${t[a]}`))}function i(e,t){return pe(e)||console.error(`no string for ${e}`),vl(jn.value.strings[e]??e,t)}var nn=e=>ml.test(e)?`⁨${e}⁩`:e,Te=e=>new Intl.ListFormat(en()).format(e.map(nn)),Ip=(e,t)=>e.map((n,o)=>`${nn(n)} ${t[o]}`).join(" · "),mr=e=>`${e}`.replace("-","−"),xe=e=>e>0?`+${e}`:mr(e),Pp=e=>e.toLocaleString(Se(),{style:"percent"}),Ks=e=>new Date(e).toLocaleDateString(en(),{dateStyle:"long",timeZone:"UTC"}),Vs=e=>new Date(e).toLocaleString(en(),{dateStyle:"medium",timeStyle:"short"}),zs=e=>new Date(1e3*e).toLocaleString(en(),{weekday:"long",day:"numeric",month:"long",hour:"numeric",minute:"2-digit"}),gl=Object.entries({day:86400,hour:3600,minute:60});function Wn(e,t="long"){let n=gl.find(([,s])=>e>120&&e%s===0),[o,r]=n??["second",1];return(e/r).toLocaleString(en(),{style:"unit",unit:o,unitDisplay:t})}function we({name:e,alike:t}){let n=e||i("someone");return t?`${nn(n)} (${t})`:n}function Gn(e){let t=e.map(r=>r?we(r):""),n=r=>r.normalize("NFKC").replace(hl,"").toLowerCase(),o=r=>t.filter(s=>n(s)===n(r)).length>1;return t.map((r,s)=>r&&o(r)?`${nn(r)} (${s+1})`:r)}var yl=1e3,bl=3e3,kl="dialog[open]:not(.final), .secret",hr=new Set,Kn=new Set,Ys=-1/0,Vn=!1;function rn(e){return hr.add(e),()=>{hr.delete(e)}}var Qs=()=>performance.now()-Ys>bl&&!document.querySelector(kl)&&![...Kn].some(e=>e.isConnected&&e.value)&&![...hr].some(e=>e());async function xl(){try{let e=await fetch(w("/static/version.txt"),{cache:"no-store"});return e.ok&&await e.text()!==ue.version}catch{return!1}}async function on(){await xl()&&(Vn=!0)}async function wl(){!Vn||!Qs()||(Vn=!1,await on(),Vn&&Qs()&&location.reload())}function Js(){for(let t of["pointerdown","keydown","input"])addEventListener(t,()=>Ys=performance.now(),{capture:!0});addEventListener("input",({target:t})=>{for(let n of Kn)n.isConnected||Kn.delete(n);Kn.add(t)}),document.addEventListener("visibilitychange",()=>document.hidden||on());let e=fe.peek().pathname;fe.subscribe(({pathname:t})=>{t!==e&&on(),e=t}),setInterval(wl,yl)}var Ml=45e3,ea={token:"",name:""},C=j("guest",ea),zn=F(!1),kt=F(null),_r=F(""),z=class extends Error{constructor(t){super(t),this.code=t}},sn=(e,t)=>e instanceof z&&e.code===t;function xt(e){e instanceof z||console.error(e);let t=e instanceof z?`error.${e.code}`:"";return i(pe(t)?t:"error.other")}async function an(e,t,n,o){let r,s,a=rn(()=>e!=="GET");try{r=await fetch(w(`/api/v1${t}`),{method:e,headers:o?{Authorization:`Bearer ${o}`}:{},body:n&&JSON.stringify(n),signal:AbortSignal.timeout(Ml)}),s=r.status===204?null:await r.json()}catch{throw new z("offline")}finally{a()}if(!r.ok)throw new z(s?.error?.code??"unavailable");return s}function ta(e){C.peek().token===e&&(C.value=ea,kt.value=null)}async function Qn(e,t,n){let{token:o}=C.peek();try{return await an(e,t,n,o)}catch(r){throw sn(r,"unauthorized")&&ta(o),sn(r,"banned")&&(kt.value="banned"),r}}var Yn=e=>t=>sn(t,"unauthorized")?e():Promise.reject(t);async function je(e){let t=ue.answers[e];return delete ue.answers[e],t||(C.peek().token?Qn("GET",e).catch(Yn(()=>je(e))):an("GET",e))}var na=async e=>C.peek().token?Qn("GET",e).catch(Yn(()=>null)):null;function st(e,t,n){let o=()=>Jn().then(()=>Qn(e,t,n));return o().catch(Yn(o))}function $r(e,t){let n=t.placeholder?"":t.name;(e!==C.peek().token||n!==C.peek().name)&&(C.value={token:e,name:n}),_r.value=t.placeholder?t.name:"",kt.value="name_removed"in t&&t.name_removed?"name_removed":null}async function vr(e){let{token:t}=C.peek(),n=await Qn(e?"PATCH":"GET","/me",e);return C.peek().token===t&&$r(t,n),n}async function Sl(e,t){let n=await an("POST",e,t);gr=!1,$r(n.token,n),!Ol(n.token)&&an("POST","/cookie").then(o=>zn.value=!o,()=>{})}function Ol(e){try{return!!localStorage.getItem("sobremesa.guest")?.includes(e)}catch{return!1}}function Cl(){try{return!!localStorage}catch{return!1}}var gr=!1;async function oa(){let e=await an("POST","/cookie");gr=!e,e&&!C.peek().token&&$r(e.token,e)}async function yr(){C.peek().token||ta(""),await(C.peek().token?vr():oa()).catch(()=>{})}var Xs=null;async function Jn(e=""){async function t(){(!gr||!Cl())&&await oa(),C.peek().token||await Sl("/guests",{name:e||i("guest"),placeholder:!e})}return C.peek().token||await(Xs??=t().finally(()=>Xs=null)),C.peek().token}async function ra(e){let t=e.trim();if(!t)throw new z("bad_name");async function n(){await Jn(t),t!==C.peek().name&&await vr({name:t})}await n().catch(Yn(n))}document.addEventListener("visibilitychange",()=>{!document.hidden&&C.peek().token&&yr()});rn(()=>zn.peek());se(()=>{let e=pe("guest")?i("guest"):"";e&&_r.value&&_r.value!==e&&C.peek().token&&vr({name:e,placeholder:!0}).catch(()=>{})});var ia=["auto","spanish","neapolitan","large"],ca=["value","printed"],Xn=j("deck","auto"),cn=j("corners","value"),sa={spanish:()=>import("./cards/decks/spanish/deck-7ZLJYC2H.js"),neapolitan:()=>import("./cards/decks/neapolitan/deck-UVUWMUDL.js"),french:()=>import("./cards/decks/french/deck-KQQJUYIV.js")},aa=new Map,br=()=>Se()==="it"?"neapolitan":"spanish";function la(e){let t=Xn.value;return t==="large"?t:e.french?"french":t==="spanish"||t==="neapolitan"?t:br()}function ua(e){if(!(e in sa))return"plain";let t=aa.get(e);if(!t){let n=F("loading");sa[e]().then(o=>n.value=o,()=>n.value="plain"),aa.set(e,t=n)}return t.value}var L=e=>parseInt(e),wt=e=>e.slice(-1);function de(e,t){return(t.french?{h:"hearts",d:"diamonds",s:"spades",c:"trefoils"}:{o:"coins",c:"cups",e:"swords",b:"clubs"})[wt(e)]}var Mt=e=>[...e.french?"hdsc":"oceb"].flatMap(t=>Array.from({length:e.french?13:10},(n,o)=>`${o+1}${t}`)),ln=(e,t)=>(t.french?["jack","queen","king"]:["sota","caballo","rey"])[L(e)-(t.french?11:8)];function eo(e,t){let[n,o]=[L(e),ln(e,t)];return n===1&&(t.aceHigh||t.french)?"A":o&&t.french?i(`index.${o}`):`${o&&cn.value==="printed"?n+2:n}`}function B(e,t){if(e===t.uomoNero)return i("uomo_nero");let n=L(e)===1?"ace":ln(e,t),o=n?i(`rank.${n}`):L(e),r=de(e,t);return i(pe(`card.${r}`)?`card.${r}`:"card",{rank:o,suit:i(`suit.${r}`)})}var ae=(e,t)=>Te(e.map(n=>B(n,t)));function St(e,t){let n=o=>20*(t.french?"dchs":"obce").indexOf(wt(o))+(t.aceHigh&&L(o)===1?14:L(o));return[...e].sort((o,r)=>n(o)-n(r))}var pa=function(e,t,n,o){var r;t[0]=0;for(var s=1;s<t.length;s++){var a=t[s++],c=t[s]?(t[0]|=a?1:2,n[t[s++]]):t[++s];a===3?o[0]=c:a===4?o[1]=Object.assign(o[1]||{},c):a===5?(o[1]=o[1]||{})[t[++s]]=c:a===6?o[1][t[++s]]+=c+"":a?(r=e.apply(c,pa(e,c,n,["",null])),o.push(r),c[0]?t[0]|=2:(t[s-2]=0,t[s]=r)):o.push(c)}return o},fa=new Map;function da(e){var t=fa.get(this);return t||(t=new Map,fa.set(this,t)),(t=pa(this,t.get(e)||(t.set(e,t=(function(n){for(var o,r,s=1,a="",c="",u=[0],d=function(m){s===1&&(m||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,m,a):s===3&&(m||a)?(u.push(3,m,a),s=2):s===2&&a==="..."&&m?u.push(4,m,0):s===2&&a&&!m?u.push(5,0,!0,a):s>=5&&((a||!m&&s===5)&&(u.push(s,0,a,r),s=6),m&&(u.push(s,m,0,r),s=6)),a=""},p=0;p<n.length;p++){p&&(s===1&&d(),d(p));for(var h=0;h<n[p].length;h++)o=n[p][h],s===1?o==="<"?(d(),u=[u],s=3):a+=o:s===4?a==="--"&&o===">"?(s=1,a=""):a=o+a[0]:c?o===c?c="":a+=o:o==='"'||o==="'"?c=o:o===">"?(d(),s=1):s&&(o==="="?(s=5,r=a,a=""):o==="/"&&(s<5||n[p][h+1]===">")?(d(),s===3&&(u=u[0]),s=u,(u=u[0]).push(2,0,s),s=0):o===" "||o==="	"||o===`
`||o==="\r"?(d(),s=2):a+=o),s===3&&a==="!--"&&(s=4,u=u[0])}return d(),u})(e)),t),arguments,[])).length>1?t:t[0]}var l=da.bind(J),N=e=>Object.keys(e).filter(t=>e[t]).join(" "),kr=e=>e.currentTarget.value,We=e=>t=>{t.preventDefault(),e()};var Ot={card:null,picked:[],move:null},W=e=>e?.with??e?.take??[],Ct=e=>!!e.take?.length,Le=e=>e.pass??[e.card??"",...W(e)],G=e=>e?`${[...Le(e)].sort()} ${e.build??""}`:"",Ge=(e,t,n)=>(!t||e.card===t)&&n.every(o=>W(e).includes(o));function xr({card:e,picked:t,move:n},{legal:o,stars:r,taught:s,pileOf:a},c){let u=a?t.flatMap(a).length:t.length,[d,p]=[G(n),W(n)],h=o.filter($=>Ge($,e,t)),m=h.some(Ct),f=$=>{let b=W($);return[!t.length&&!c&&G($)===G(s),b.length>0||!m,b.length===u,!c||!b.includes(c),G($)===d,!!$.build&&$.build===n?.build&&$.card===n?.card,r.includes($),!$.build,b.filter(y=>p.includes(y)).length,b.length].map(Number)};return h.map($=>({move:$,merits:f($)})).sort(($,b)=>b.merits.map((y,v)=>y-$.merits[v]).find(Boolean)??0)[0]?.move??null}function to({card:e,picked:t,move:n},o){let r=t.reduceRight((s,a)=>o.legal.some(c=>Ge(c,e,[a,...s]))?[a,...s]:s,[]);return{card:e,picked:r,move:xr({card:e,picked:r,move:n},o)}}var ma=e=>({...Ot,move:e});function no(e,t,n){return e.card===t||!n.legal.some(o=>o.card===t)?e:to({...e,card:t},n)}function ha(e,t,n){if(e.picked.includes(t)){let{card:o,picked:r,move:s}=e,a={card:o,picked:r.filter(c=>c!==t),move:s};return!a.card&&!a.picked.length?Ot:{...a,move:xr(a,n,t)}}return n.legal.some(o=>Ge(o,e.card,[t]))?to({...e,picked:[...e.picked,t]},n):e}var _a=({picked:e},t)=>({card:t.card??null,picked:e.filter(n=>W(t).includes(n)),move:t,byChip:!0}),at=({move:e},{legal:t,stars:n})=>t.filter(o=>o.card===e?.card).sort((o,r)=>+n.includes(r)-+n.includes(o));function $a(e,t){let n=at(e,t).filter(s=>Ge(s,null,e.picked)),o=s=>s.build??(Ct(s)?0:-1);return[...new Set(n.map(o))].sort((s,a)=>s-a).flatMap(s=>{if(e.move&&o(e.move)===s)return e.move;let a=n.filter(c=>o(c)===s);return xr(e,{...t,legal:a})??[]})}var va=(e,t,n)=>e.includes(t)?e.filter(o=>o!==t):[...e,t].slice(-n);var El=12,oo=({match:e,view:t,seat:n})=>`${e} ${t.deal} ${n}`;function ro(e){let t=j(e,{});return{of:n=>t.value[oo(n)]??[],keep(n,o){let r=oo(n),s=Object.entries(t.peek()).filter(([a])=>a!==r);t.value=Object.fromEntries([...s,[r,o]].slice(-El))},forget:()=>{t.value={}}}}var ya=250,Nl=20,wr=600,Ke={selection:Ot},ba=(e,t)=>e.at-t.at<ya&&Math.hypot(e.x-t.x,e.y-t.y)<Nl;function Mr(){let e={what:"",at:-1/0};return t=>{if(!("at"in t))return!0;let n={what:"card"in t?t.card:t.kind,at:t.at},o=n.what===e.what&&n.at-e.at<ya;return e=n,!o}}function ka(e,t,n,o){let{selection:r}=e;if(t.kind==="escape")return{choice:Ke};if(t.kind==="withdraw")return{choice:{selection:r}};if(t.kind==="carry")return{choice:{selection:r,carried:t}};if(t.kind==="drop"){let{meant:d,objection:p,...h}=Ma(r,t,n);return d&&o?ga(d):{choice:h,objection:p}}if(e.carried)return{choice:e};if(t.kind==="chip")return{choice:{selection:_a(r,t.move)}};let s=t.at>=(e.unseenUntil??-1/0),a=r.move&&s?ga(r.move):{choice:e};if(t.kind==="button")return a;let{card:c}=t;if(t.kind==="table"){let d=ha(r,c,n);return d!==r?{choice:{selection:d}}:{choice:e,objection:{kind:"no_use",card:r.card,target:c}}}if(r.card===c)return o?a:{choice:Ke};let u=no(r,c,n);return u!==r?{choice:{selection:u}}:{choice:e,objection:{kind:"barred",card:c}}}var Sr=(e,t,n)=>e&&G(e)!==G(t)?n+wr:-1/0,xa=({selection:e},t,n)=>({selection:ma(t),unseenUntil:Sr(e.move,t,n)}),wa=({selection:e,carried:t},n)=>t?Ma(e,t,n).selection:e,ga=e=>({choice:Ke,play:e});function Ma(e,{card:t,over:n},o){let r=o.legal.filter($=>$.card===t);if(!r.length)return{selection:e,objection:{kind:"barred",card:t}};let s=n?[n]:[];if(n&&!r.some($=>Ge($,t,s)))return{selection:e,objection:{kind:"no_use",card:t,target:n}};let a=e.move?.card===t?e.move:null;if(a&&Ge(a,t,s))return{selection:{...e,card:t},meant:a};let c=[...new Set([...e.picked,...s])],u=r.filter($=>Ge($,t,c));if(a&&(e.byChip||!u.length))return{selection:{...e,card:t},objection:{kind:"elsewhere"}};let d=c.length||r.some(Ct)?[]:r.filter($=>$.take?.length===0),[p,...h]=d.length?d:u,m=o.stars.filter($=>!$.build),f=to({card:t,picked:c,move:null},{...o,stars:m}),_=a&&(e.card||!e.picked.length);return p&&!h.length&&!_?{selection:{...f,move:p},meant:p}:{selection:f,objection:{kind:"unclear"}}}var ao={at:-1/0,x:0,y:0},Sa=!1,so=0;addEventListener("keydown",()=>(so++,ao={...ao,at:-1/0}),{capture:!0});addEventListener("click",({timeStamp:e,clientX:t,clientY:n,detail:o})=>{Sa=o>0&&ba({at:e,x:t,y:n},ao),o>0&&(ao={at:e,x:t,y:n})},{capture:!0});function io(){let[e]=O({keys:so,isSteady:Mr()});return t=>(e.keys!==so&&Object.assign(e,{keys:so,isSteady:Mr()}),e.isSteady(t)&&!(Sa&&"at"in t))}function Oa(e,t,n){if(t.kind==="hand")return e?.card===t.card?null:{card:t.card,picked:[],askedFor:null};if(!e||t.kind==="escape")return null;if(t.kind==="button")return e.askedFor===null?{...e,askedFor:n(e.card)}:null;if(t.kind!=="table")return e;let o=e.picked.filter(s=>s!==t.card),r=o.length<e.picked.length?o:[...o,t.card];return{card:e.card,picked:r,askedFor:null}}function Ca(e,{table:t=[],builds:n=[]}){let o=[...t,...n.flatMap(s=>s.cards)],r=e.picked.filter(s=>o.includes(s));return r.length<e.picked.length?{...e,picked:r,askedFor:null}:e}function Ea({card:e,picked:t,askedFor:n},o,r,s){if(n!==r)return;let a=o.filter(u=>u.card===e&&!u.build);if(!t.length&&a.some(u=>W(u).length))return;let c=G({card:e,take:t.flatMap(s)});return a.find(u=>G(u)===c)}function Ae({view:e,names:t,seat:n,foregone:o}){if(e.winners.length)return i("match.over");if(e.sheet)return i("deal.over");if(o)return i("turn.foregone");let r=e.to_move.filter(s=>s!==n).map(s=>t[s]);return r.length?i("turn.waiting",{name:Te(r)}):"…"}function co({turn:e,advice:t,legal:n,view:o}){let[r,s]=O({moment:"",advice:t,text:""}),a=`${e} ${o.to_move} ${n.length}`;return[r.text&&r.moment===a&&r.advice===t?r:null,u=>s({moment:a,advice:t,text:u})]}var Or=e=>e.find(t=>t.type==="taken_back")?.seat,lo=({events:e})=>Or(e)!==void 0;var Tl=600;function Et(e,t){let{legal:n,view:o,replay:r,taught:s}=e,{whyNot:a,pileOf:c=M=>[M],occasionOf:u=()=>""}=t,d={legal:n,stars:e.stars.map(M=>n[M]),taught:s,pileOf:c},[p,h]=Al(e),[m,f]=Rl(e),[_,$]=co(e),b=io(),y=m&&!n.length?Ca(m,o):null,v=M=>n.some(be=>be.card===M);Il(e),X(()=>{if(!m||!n.length)return;f(null);let{card:M,picked:be,askedFor:re}=m,ce=Ea(m,n,u(M),c);if(ce)return e.play(ce);if(!v(M))return $(a(M));let ke=no({...Ot,picked:be},M,d);h({selection:ke,unseenUntil:performance.now()+wr}),re!==null&&$(i("premove.changed"))},[n.length>0]);function g(M){if(r||e.foregone||!b(M))return;if(!n.length)return k(M);let{choice:be,play:re,objection:ce}=ka(p,M,d,Xt.value);h(be),$(ce?Ll(ce,t):""),re&&e.play(re)}function k(M){let{kind:be}=M;$(be==="drop"||be==="table"&&!m?Ae(e):""),f(Oa(y,M,u))}let T=wa(p,d),S=o.hand.map(M=>({card:M,raised:(y??T.move)?.card===M,barred:n[0]?.card&&!r&&!v(M)?a(M):"",tag:y?.card===M&&y.askedFor!==null?i("premove.tag"):""})),$e={act:g,notice:_,move:T.move,ready:!!(y??T.move),...y&&{label:i(y.askedFor===null?"premove.ask":"cancel"),prompt:t.wordNext?.(y)||i(y.askedFor===null?"premove.picked":"premove.asked",{card:B(y.card,e.pack)})}};return{selection:T,next:y,moves:d,looks:S,controls:$e,act:g}}function Ll(e,{whyNot:t,whyNoUse:n}){return e.kind==="barred"?t(e.card):e.kind==="no_use"?n?.(e.card,e.target)??"":i(`drop.${e.kind}`)}function Al({turn:e,advice:t,legal:n}){let[o,r]=O({turn:-1,advice:t,choice:Ke}),s=ge(()=>performance.now(),[t]),a=o.turn===e?o.choice:Ke,c=t?xa(a,t.move,s):Ke,u=o.turn===e&&o.advice===t?a:c;return[n.length?u:Ke,d=>r({turn:e,advice:t,choice:d})]}function Rl(e){let t=`${oo(e)} ${e.view.hand}`,[n,o]=O({hand:t,premove:null});X(()=>{n.premove&&n.hand!==t&&o({hand:t,premove:null})},[t]),X(()=>{n.premove&&!e.legal.length&&o({hand:t,premove:null})},[e.turn]);let r=e.view.to_move.some(a=>e.seats[a]?.elsewhere);return[n.hand===t&&Na(e)&&!r?n.premove:null,a=>o({hand:t,premove:a})]}var Na=({replay:e,foregone:t,seats:n,seat:o})=>!e&&!t&&!n[o??-1]?.stand_in;function Il(e){let{legal:t,turn:n,play:o,taught:r}=e,s=Fn.value&&Na(e)&&t.length===1&&!r,[a,c]=O(-1);I(()=>{if(lo(e))return c(n);if(!s||a===n)return;let u=setTimeout(()=>(c(n),o(t[0])),Tl);return()=>clearTimeout(u)},[s,n])}var ee="#2e2019",D="#fffdf6",H="#f6bf2f",uo="#d18a1b",me="#cf2f28",Re="#8f1f26",un="#2467b3",Ve="#1b3a6b",fo="#a9d2ee",po="#2f8f4a",Cr="#1c5f38",Nt="#8a5226",Ta="#f9d6b3",it="#dcdfe2",Q="#24232b",La=e=>e?"props"in e?[e]:Object.values(e).flatMap(La):[],he=(e,t)=>J("g",e,La(t)),Ie=(e,t=.7)=>he({stroke:ee,"stroke-width":t,"stroke-linejoin":"round","stroke-linecap":"round"},e),x=(e,t)=>J("path",{fill:e,d:t}),Z=(e,t)=>J("path",{fill:e,d:t,stroke:"none"}),Aa=e=>Z("#2a10083a",e),A=(e,t=ee,n=.5)=>J("path",{d:e,fill:"none",stroke:t,"stroke-width":n}),Pe=(e,t,n,o=n*1.7)=>J("path",{d:e,fill:"none",stroke:t,"stroke-width":n,"stroke-dasharray":`.01 ${o}`}),Tt=(e,t,n)=>[A(e,ee,n+1.1),A(e,t,n)],U=(e,t,n,o,r=o)=>J("ellipse",{fill:e,cx:t,cy:n,rx:o,ry:r}),te=(e,t,n,o)=>J("circle",{fill:e,cx:t,cy:n,r:o,stroke:"none"}),R=(e,t,n,{scale:o=1,turn:r=0,flip:s=!1}={})=>he({transform:`translate(${e} ${t}) rotate(${r}) scale(${s?-o:o} ${o})`},n),Be=(e,t=0)=>[e,R(2*t,0,e,{flip:!0})],mo=e=>[e,R(100,150,e,{turn:180})];function _e(e,t,n,o=!1){let r=(a,c)=>{let u=2*Math.PI*a/e;return`${(c*Math.sin(u)).toFixed(2)} ${(-c*Math.cos(u)).toFixed(2)}`},s=a=>o?`C${r(a-.45,n)} ${r(a+.45,n)} ${r(a+.5,t)}`:`L${r(a,n)} ${r(a+.5,t)}`;return`M${r(-.5,t)}${Array.from({length:e},(a,c)=>s(c)).join("")}Z`}var Ld=e=>e.split(" ").map(t=>t.split(",").map(Number));var fn="#f7e3b5",Ra=13,Ia=e=>Array.from({length:60},(t,n)=>e(17.5+Ra*(n%6),16.5+Ra*Math.floor(n/6))).join(""),Pa=he({stroke:fn,"stroke-width":.9,"stroke-linecap":"round"},{ground:Z(Re,"M9 5h82q4 0 4 4v132q0 4-4 4H9q-4 0-4-4V9q0-4 4-4Z"),tiles:Z("#b7372f",Ia((e,t)=>`M${e} ${t-6.5}l6.5 6.5-6.5 6.5-6.5-6.5Z`)),stars:Z(fn,Ia((e,t)=>`M${e} ${t-3}q.5 2.5 3 3-2.5.5-3 3-.5-2.5-3-3 2.5-.5 3-3Z`)),border:A("M9.5 9h81v132h-81Z",fn,1),corners:mo(x(Ve,"M9.5 9h15q0 15-15 15ZM90.5 9h-15q0 15 15 15Z")),studs:mo([te(H,15.5,15,2.2),te(H,84.5,15,2.2)]),medallion:x(Ve,"M50 36c7 11 28 17 28 39s-21 28-28 39c-7-11-28-17-28-39s21-28 28-39Z"),sun:R(50,75,[Pe("M0-22a22 22 0 1 0 .01 0",fn,1.7,4.31),Z(H,_e(12,9,19)),U(Re,0,0,8),Z(fn,_e(8,2,7.5,!0))]),finials:mo(Z(H,"M50 42l3 4-3 4-3-4Z"))});var Ba={0:"M5.5 0C1.5 0 0 4 0 9s1.5 9 5.5 9S11 14 11 9 9.5 0 5.5 0Z",1:"M1.5 3.5 6 0v18M1.5 18h9",2:"M.5 4C1-1.3 10.5-1.5 10.5 4.7 10.5 10 1 12 .5 18H11",3:"M1 0h9L4.5 7C13 6.5 13 18 5.2 18Q1.5 18 0 15",4:"M8.5 18V0L-.5 12.5H12",5:"M10 0H2L1 8C13.5 3 14 18 5.2 18Q1.5 18 0 15.3",6:"M9 0C3 0 0 5 0 12c0 8 11 8 11 .3C11 5.5 2 5.5 0 11",7:"M0 2.5V0h11Q4.5 8 4 18",8:"M5.5 8.3C-.7 7-.7 0 5.5 0s6.2 7 0 8.3C-2 9.5-1.7 18 5.5 18s7.5-8.5 0-9.7Z",9:"M2 18c6 0 9-5 9-12C11-2 0-2 0 5.7 0 12.5 9 12.5 11 7",A:"M-.5 18 5.5 0l6 18M1.7 12.7h7.6",D:"M-1 0h5c9.5 0 9.5 18 0 18h-5M1 0v18",J:"M4.5 0H11M8.5 0v13C8.5 19.5 0 19.5 0 13.5",K:"M.3 0v18M10.5 0 .5 11M4.5 7.3 11 18",Q:"M5.5 0C1.5 0-.3 4-.3 9s1.8 9 5.8 9 5.8-4 5.8-9-1.8-9-5.8-9ZM6 13l5.5 6.3",R:"M.3 18V0h5c7 0 7 9.5 0 9.5h-5M5.5 9.5 11 18",V:"M-.5 0l6 18 6-18"},Da="M-2 2.5 1.5 0v18";function pn(e,t,n=3.5){let o=(a,c)=>J("path",{d:a,transform:c}),[r,s]=e;return J("g",{class:"index","data-index":e,fill:"none",stroke:t,"stroke-width":n,"stroke-linecap":"round","stroke-linejoin":"round"},s?[o(Da,"translate(-6.8 -9) scale(.85 1)"),s==="1"?o(Da,"translate(3.5 -9) scale(.85 1)"):o(Ba[s],"translate(-.4 -9) scale(.8 1)")]:o(Ba[r],"translate(-5.5 -9)"))}var ze={coins:"#935400",cups:"#b8201c",swords:"#17529c",clubs:"#1b672f",hearts:"#c41e24",diamonds:"#c41e24",spades:Q,trefoils:Q},Lt={coins:Ie([U(H,0,0,14),Z("#b8540f",_e(8,5,11)),te(H,0,0,3)],1.4),cups:Ie({cup:x(me,"M-12-11h24c0 8-3 13-9 15v4c2 3 6 3 7 7h-20c1-4 5-4 7-7V4c-6-2-9-7-9-15Z"),rim:x(H,"M-13-15h26v5h-26Z")},1.3),swords:R(0,0,Ie({blade:x(un,"M0-19 5-11 4 7h-8l-1-18Z"),edge:A("M0-12V5","#cfe6f8",1.4),hilt:x(H,"M-10 6h20v4.5H2.5V14a3.5 3.5 0 1 1-5 0v-3.5H-10Z")},1.2),{turn:25}),clubs:R(0,0,Ie({leaf:x(po,"M2 7C2-1 8-3 14-2 14 5 9 9 2 7ZM-3 3C-10 4-14 0-14-6-8-7-3-4-3 3Z"),wood:x("#8f5a26","M-2.5 17-4-1-7-11c-2-10 14-11 14-1L4.5 0 3 17q-3 2.5-5.5 0Z"),grain:A("M-2.5-13-1-3M2.5-10 2-6","#e8c084",1.5)},1.2),{turn:25}),hearts:Z(ze.hearts,"M0 15C-4 8-14 2-14-6.5c0-10 12-11 14-1.5 2-9.5 14-8.5 14 1.5C14 2 4 8 0 15Z"),diamonds:Z(ze.diamonds,"M0-16Q5-7 12.5 0 5 7 0 16-5 7-12.5 0-5-7 0-16Z"),spades:Z(Q,"M0-16c4 7 13.5 12 13.5 19.5 0 7.5-9 9-12.3 3 0 4 1.5 7 4 9H-5.2c2.5-2 4-5 4-9-3.3 6-12.3 4.5-12.3-3C-13.5-4-4-9 0-16Z"),trefoils:Z(Q,"M-3-2.8a6.7 6.7 0 1 1 6 0 6.5 6.5 0 1 1-1.9 8.8C1.2 10 2.3 13.5 5.2 15.5H-5.2C-2.3 13.5-1.2 10-1.1 6A6.5 6.5 0 1 1-3-2.8Z")};var Ha="M-13 5c-6-10 8-15 18-11 2-6 7-9 12-9 0 5-2 9-6 12q5 4 1 8ZM-12 7h23v5h-23Z",Pl="M-17 1q4-3 9-3l2-12q6-3 12 0L8-2q5 0 9 3-17 5-34 0ZM-10 6l8 2.5Q-8 13-10 6ZM10 6 2 8.5Q8 13 10 6Z",Bl="M-8 13c0-7 5-9 6-14-3 2-5 2-8 5l-5-4 9-11 1-5 4 3c11 1 15 12 13 26Z",qa="M-13 6-16-11l9 8 7-12 7 12 9-8-3 17ZM-13 8h26v5h-26Z",Dl="M-12 12-16-2l9 5 7-8 7 8 9-5-4 14q-12-4-24 0ZM0-14a3.5 3.5 0 1 0 .01 0Z",Hl={sota:Ha,jack:Ha,caballo:Bl,queen:Dl,rey:qa,king:qa},Za=(e,t)=>[he({transform:`translate(18 27) scale(${t.length>1?1.4:1.8} 1.9)`},pn(t,ze[e],3.9)),R(18,70,he({class:"corner-sign"},Lt[e]),{scale:.9})],Fa=(e,t,n)=>[n&&te(Q,68,30,27),t&&R(68,29,Z(n?D:ze[e],n&&t==="sota"?Pl:Hl[t]),{scale:1.3}),R(65,106,Lt[e],{scale:2.05})];var ql=["8e","12s"],Zl=Ie(x(H,_e(5,4.6,10)),1),Ua=({kind:e=""})=>l`
  <rect class="blank ${e}" x=".5" y=".5" width="99" height="149" rx="7" />
`,Fl=(e,t)=>R(e.length>1?15.5:14,17.5,pn(e,t)),Ul=e=>R(14,40.5,he({class:"corner-sign"},Lt[e]),{scale:.52});function jl(e,t,n){let[o,r,s]=[de(e,t),ln(e,t),eo(e,t)];if(n==="plain")return{picture:Fa(o,r,Er(e,t)),corner:Za(o,s)};let a=n!=="loading"&&Er(e,t),c=Fl(s,a?D:ze[o]),u=[c,Ul(o)];return n==="loading"?{corner:u}:{picture:a?n.villain:n.picture(o,L(e)),corner:u,farCorner:t.french?R(100,150,u,{turn:180}):!r&&R(97,147,c,{turn:180,scale:.7})}}var Er=(e,t)=>ql.includes(e)&&(e===t.starred||!!t.costs?.[e]),ja=(e,t)=>Er(e,t)?"feared":e===t.starred?"gilt":"",Wl=({cost:e,y:t})=>l`
  <g class="cost" transform="translate(16.5 ${t})">
    <rect x="-14" y="-9.5" width="28" height="19" rx="6" />
    <text y="5.8" textLength=${e<10?18:24} lengthAdjust="spacingAndGlyphs">−${e}</text>
  </g>
`;function Me({card:e,pack:t}){let n=la(t),o=ua(n),[r,s,a]=[eo(e,t),ja(e,t),t.costs?.[e]],c=ge(()=>{let{picture:p,corner:h,farCorner:m}=jl(e,t,o);return[he({class:"art"},p),he({class:"corner"},h),m]},[e,t.french,o,r,s]),[u,d]=o==="plain"?[18,97]:[14,61];return l`
    <svg
      class="face ${de(e,t)}"
      viewBox="0 0 100 150"
      aria-hidden="true"
      data-deck=${o==="plain"?"large":n}
    >
      <${Ua} kind=${s} />
      ${c}
      ${a?l`
              <${Wl} cost=${a} y=${d} />
            `:s==="gilt"&&R(u,d,Zl)}
    </svg>
  `}var Qe=()=>l`
  <svg class="face" viewBox="0 0 100 150" aria-hidden="true">
    <${Ua} />
    ${Pa}
  </svg>
`;function ct(e,t){let n=B(e,t);return t.costs?.[e]?i("card.costs",{name:n,n:t.costs[e]}):ln(e,t)&&!t.aceHigh&&!t.french?`${n} (${L(e)})`:n}var Y=({cards:e,pack:t})=>l`
  <span class="minis" role="img" aria-label=${ae(e,t)}>
    ${e.map(n=>l`
        <svg class="mini ${de(n,t)}" viewBox="0 0 36 56">
          <rect
            class=${`blank ${ja(n,t)}`}
            x=".5"
            y=".5"
            width="35"
            height="55"
            rx="5"
          />
          ${R(18,15,pn(eo(n,t),ze[de(n,t)]))}
          ${R(18,41,Lt[de(n,t)],{scale:.72})}
        </svg>
      `)}
  </span>
`,ho=({line:e,pack:t})=>e.split(" ").map(n=>/^\d+[a-z]$/.test(n)?l`
          <span class="picture" role="img" aria-label=${ct(n,t)}>
            <${Me} card=${n} pack=${t} />
          </span>
        `:l`
          <span class="sign">${n}</span>
        `);var Wa=({seats:e,options:t})=>t.teams?Number(t.sides??2):e.length;function Ga(e){let t=Wa(e);return Array.from({length:t},(n,o)=>[...e.seats.keys()].filter(r=>r%t===o))}var _o=(e,t,n)=>e.options.teams?`side-${(n-(t??0)+e.seats.length)%Wa(e)}`:"";var dn=(e,t,n)=>({card:n,counts:e.map((o,r)=>+(r===t)),inDeck:1});function Ka({stage:e,contests:t}){let{pack:n,names:o}=e,r=e.seat??0,s=Ga(e).sort((a,c)=>+c.includes(r)-+a.includes(r));return l`
    <ul class="aids race" aria-label=${i("race")}>
      ${t.map(({kind:a,card:c,counts:u=[],inDeck:d,bonusAt:p})=>{let[h,...m]=s.map(v=>v.reduce((g,k)=>g+u[k],0)),f=Math.max(...m),_=c?B(c,n):i(`line.${a}`),[$]=s[1+m.indexOf(f)],b=v=>p&&v>=p&&"★",y=[i("race.stands",{what:_,name:o[r],ours:h,theirs:f}),p&&i("race.bonus",{n:p})].filter(Boolean).join(". ");return l`
          <li
            class=${_o(e,r,$)}
            title=${y}
            style=${{"--ours":h/d,"--theirs":f/d}}
          >
            <span class="unseen">${y}</span>
            <span aria-hidden="true">
              ${c?l`
                      <${Y} cards=${[c]} pack=${n} />
                    `:_}
            </span>
            <span aria-hidden="true">
              <b class="ours">${h}${b(h)}</b>
              :
              <b class="theirs">${f}${b(f)}</b>
            </span>
          </li>
        `})}
    </ul>
  `}var Gl=4e3,Kl=70,Vl=500,zl=8,mn=F(null),$o=F([]),Ql=0;yt(()=>fe.value.pathname).subscribe(()=>{let e=mn.peek();e&&performance.now()-e.since>Vl&&(mn.value=null)});function At(e){mn.value={text:e,since:performance.now()}}var Rt=e=>At(xt(e));function vo(e){$o.value=[...$o.peek(),{key:Ql++,text:e}].slice(-zl)}function Va(){let e=mn.value,t=P(null);return I(()=>{if(!e)return;t.current?.showPopover?.();let n=Math.max(Gl,e.text.length*Kl),o=setTimeout(()=>mn.value=null,n);return()=>clearTimeout(o)},[e]),I(()=>()=>{$o.value=[]},[fe.value.pathname]),l`
    <div role="alert">
      ${e&&l`
          <p class="toast" popover="manual" key=${e} ref=${t}>${e.text}</p>
        `}
    </div>
    <div class="unseen" role="log" aria-live="polite">
      ${$o.value.map(({key:n,text:o})=>l`
          <p key=${n}>${o}</p>
        `)}
    </div>
  `}var[Ya,Yl,Jl]=[.6,.66,.92],Xl=.38,eu=37,hn=.1,_n=4,go=e=>e>_n?0:.24,It=e=>e===1?.22:.14;function za(e,t,n){let o=Math.max(1+(e-1)*Yl,2+(e-2)*Ya),r=n.width/(o+go(e)),s=n.width-(e-1)*eu;return Math.min(r,s,n.height/(t*1.5+It(t)+hn))}function Ja(e,t,n=-1){let o=e.map((_,$)=>$===n||!_&&!!e[$+1]),r=Math.ceil(e.length/2),s=za(e.length,1,t),a=e.length>_n?za(r,2,t):0,c=a>s?[o.slice(0,r),o.slice(r)]:[o],u=Math.max(44,s,a),d=Math.max(44,Math.min(...c.map(_=>tu(_,u,t)))),p=t.height/d-(c.length*1.5+It(c.length)+hn),h=c.length>1?d*Math.min(1.5-1,Math.max(0,-p)):0,m=ei(c.length,d,t)+h/2,f=c.flatMap((_,$)=>ni(_,d,m+$*(1.5*d-h),t).map(b=>({...b,row:$})));return{width:d,rise:It(c.length)*d,spots:f}}function Xa(e,t){let n=t.width/(1+(e-1)*Xl+go(e)),o=Math.min(n,t.height/(1.5+It(1)+hn)),r=ni(Array(e).fill(!1),o,ei(1,o,t),t);return{width:o,rise:It(1)*o,spots:r}}var ei=(e,t,n)=>(n.height-t*(e*1.5+hn-It(e)))/2,ti=e=>e.slice(0,-1);function tu(e,t,n){let o=ti(e).filter(Boolean).length,r=1+o+(e.length-1-o)*Ya+go(e.length);return Math.min(t,n.width/r)}function ni(e,t,n,o){let r=ti(e),s=r.filter(Boolean).length,a=(o.width-t*(1+s+go(e.length)))/Math.max(1,r.length-s),c=Math.min(a,t*(t<1.5*44?1:Jl)),u=[0];for(let h of r)u.push(u[u.length-1]+(h?t:c));let d=u[u.length-1],p=Math.min(1,r.length/3);return u.map(h=>{let m=d?2*h/d-1:0;return{row:0,x:(o.width-d-t)/2+h,y:n+hn*t*p*m**2,tilt:m*p*(e.length>_n?3.5:7)}})}function oi(e,t,n){let o=e.map(r=>Math.hypot(r.x-t,r.y-n));return o.indexOf(Math.min(...o))}var Qa=54;function ri(e,t,n){let o=h=>Array.from({length:Math.max(1,e)},(m,f)=>{let _=Math.ceil(Math.max(1,e)/(f+1));return{width:Math.min(n,t.width/_,t.height/(1.5+f*h)),columns:_}}).reduce((m,f)=>f.width>m.width?f:m),r=o(1.5);if(r.width>=Qa)return{...r,overlap:0,scrolls:!1};let s=o(1),a=Math.max(44,Math.min(Qa,s.width)),c=s.width<44?Math.max(1,Math.floor(t.width/44)):s.columns,u=Math.ceil(e/c),d=(u*1.5*a-t.height)/Math.max(1,u-1),p=Math.max(0,Math.min(d,(1.5-1)*a));return{width:a,columns:c,overlap:p,scrolls:s.width<44}}var Nr=!1;addEventListener("keydown",()=>Nr=!0);addEventListener("pointerdown",()=>Nr=!1);function Tr(e){e.repeat&&(e.key==="Enter"||e.key===" ")&&e.preventDefault()}var yo=e=>[...document.querySelectorAll(`${e} button`)].filter(t=>t instanceof HTMLElement),Lr=({key:e})=>({ArrowLeft:-1,ArrowRight:1})[e]??0;function bo(e){if(Tr(e),e.shiftKey)return;let t=e.currentTarget,n=yo(t.closest(".hand")?".hand":".felt"),o=s=>yo(s).find(a=>a.matches(".raised"))??yo(s)[0],r={ArrowLeft:n[n.indexOf(t)-1],ArrowRight:n[n.indexOf(t)+1],ArrowUp:o(".felt"),ArrowDown:o(".hand")}[e.key];r&&(e.preventDefault(),r.focus())}function si(e){let t=P(e);t.current=e,I(()=>{let n=({key:o})=>o==="Escape"&&!document.querySelector("dialog[open]")&&t.current();return addEventListener("keydown",n),()=>removeEventListener("keydown",n)},[])}function ai(e,t){I(()=>{let n=document.activeElement;!e||!Nr||!n?.matches("body, main, .commit")||yo(".hand").find(o=>!o.matches(".faded"))?.focus()},[e,t])}var ko=e=>(7*parseInt(e)+e.charCodeAt(e.length-1))%5-2;function xo({card:e,pack:t,place:n,style:o,home:r,act:s,...a}){let{raised:c,picked:u,marked:d,faded:p,barred:h,tag:m}=a,f=ct(e,t),_=ge(()=>l`
      <${Me} card=${e} pack=${t} />
    `,[f]),$=[f,c&&!u&&d&&i("capture.suggested")];return l`
    <button
      class=${N({card:!0,raised:c,picked:u,marked:d,faded:p||h})}
      style=${o}
      data-card=${e}
      data-place=${n}
      data-target=${n==="table"?e:null}
      data-focus-home=${r?"":null}
      aria-pressed=${u??c}
      title=${h||null}
      onClick=${({timeStamp:b})=>s({kind:n,card:e,at:b})}
      onKeyDown=${bo}
    >
      <span class="leaf">
        ${_}
        ${m&&l`
            <span class="tag">${m}</span>
          `}
      </span>
      <span class="unseen">
        ${[...$,d&&!c&&i("capture.marked"),h].filter(Boolean).join(". ")}
      </span>
    </button>
  `}function lt(e,t){let[n,o]=O(null);return I(()=>{o(null);let r=setTimeout(()=>o({subject:e}),t);return()=>clearTimeout(r)},[e]),n!==null&&n.subject===e}function wo(e,t){I(()=>{if(t===null)return;let n=setInterval(e,t);return()=>clearInterval(n)},[t])}function ii(e){I(()=>{let t=()=>document.hidden||e();return document.addEventListener("visibilitychange",t),()=>document.removeEventListener("visibilitychange",t)},[])}var nu=1e3,ou=6e3;function ru({returned:e,view:t},n){let o=lt(e,ou);return!e||o||n&&G(n)!==G(e.move)?null:t.hand.includes(Le(e.move)[0])?e:null}function Mo({stage:e,move:t,ready:n,label:o,prompt:r,choices:s,notice:a,act:c}){let{replay:u,advice:d,sent:p}=e,h=lt(p,nu)&&p,m=ru(e,t),f=a??m,_=f&&l`
      <p class="refusal" role="alert" key=${f}>${f.text}</p>
    `,$=d?.reason&&G(d.move)===G(t)?l`
          <${su} key=${e.turn} stage=${e} advice=${d} />
        `:h?l`
            <p class="late" role="status">${i("move.late")}</p>
          `:l`
            <p class=${N({optional:s})}>${r}</p>
          `,b=l`
    <button
      class="button primary commit"
      aria-disabled=${!n}
      onClick=${({timeStamp:y})=>c({kind:"button",at:y})}
      onKeyDown=${Tr}
    >
      ${o}
    </button>
  `;return l`
    <div class="prompt">${u?.prompt??[$,s,_]}</div>
    <div class="action">
      ${u?.action??(e.seat!==null&&!e.view.sheet&&b)}
    </div>
  `}var su=({stage:e,advice:{move:t,reason:n,facts:o}})=>o?.length&&e.Reason?l`
        <${e.Reason} stage=${e} move=${t} facts=${o} />
      `:l`
        <p class="advice">${i(`reason.${n}`)}</p>
      `;var ci=["auto","suit","rank"],$n=j("order","auto"),Ar=ro("arranged");function li(e){$n.value=e,Ar.forget()}function ui(e,t){let{view:n,pack:o}=e,r=c=>o.aceHigh&&L(c)===1?14:L(c),s=St(n.hand,o);($n.value==="auto"?t:$n.value)==="rank"&&s.sort((c,u)=>r(c)-r(u));let a=Ar.of(e).filter(c=>s.includes(c));for(let c of s.filter(u=>!a.includes(u))){let u=a.findIndex(d=>s.indexOf(d)>s.indexOf(c));a.splice(u<0?a.length:u,0,c)}return a}function Rr(e,t,n,o){let r=t.filter(s=>s!==n);r.splice(Math.max(0,o),0,n),Ar.keep(e,r)}var au=12;function fi(e,t){let n=document.elementsFromPoint(e,t);if(n.some(o=>o.matches(".felt, .aids, .plate:not(.near)")))return n.find(o=>o.hasAttribute("data-target"))?.getAttribute("data-target")??null}var iu=e=>e!==null&&e.scrollHeight>e.clientHeight+1;function pi(e,t){let n=P({handlers:e,abandon(){},moved:!1,mayScroll:!1}).current;n.handlers=e,X(()=>()=>n.abandon(),t);function o(a){let c=a.target.closest("button");if(!a.isPrimary||a.button||(n.abandon(),n.moved=!1,n.mayScroll=!c||iu(c.closest(".table-screen")),!c))return;let u=c.dataset.card??"",d=new AbortController,p=g=>[g.clientX-a.clientX,g.clientY-a.clientY],h=c.getBoundingClientRect(),m=a.currentTarget.getBoundingClientRect(),f=!1,_,$=({clientX:g,clientY:k})=>f&&k>=m.top&&k<=m.bottom&&g>=m.left-h.width&&g<=m.right+h.width;function b(g){let k=fi(g.clientX,g.clientY);if(k!==null)return k;if($(g))return;let[T,S]=p(g);return fi(h.x+h.width/2+T,h.y+h.height/2+S)??null}let y=()=>{n.abandon=()=>{},d.abort(),c.style.translate="",c.removeAttribute("data-carried")};n.abandon=()=>{y(),_!==void 0&&n.handlers.act({kind:"withdraw"})};let v=(g,k)=>addEventListener(g,T=>T.pointerId===a.pointerId&&k(T),{signal:d.signal});v("pointermove",g=>{let[k,T]=p(g);if(!n.moved&&Math.hypot(k,T)<au)return;n.moved||(f=Math.abs(k)>Math.abs(T)),n.moved=!0,c.setAttribute("data-carried",""),c.style.translate=`${k}px ${T}px`;let S=b(g);S!==_&&(_=S,n.handlers.act(_===void 0?{kind:"withdraw"}:{kind:"carry",card:u,over:_}))}),v("pointerup",g=>{if(_!==void 0)return n.abandon=y,d.abort(),n.handlers.act({kind:"drop",card:u,over:_}),void requestAnimationFrame(()=>n.abandon===y&&y());y();let[k,T]=p(g);$(g)&&n.handlers.shift(u,k,T)}),v("pointercancel",()=>n.abandon()),addEventListener("keydown",({key:g})=>g==="Escape"&&n.abandon(),{signal:d.signal,capture:!0})}return{onPointerDown:o,onTouchMove:a=>!n.mayScroll&&a.cancelable&&a.preventDefault(),onClickCapture:a=>n.moved&&a.detail>0&&a.stopPropagation()}}function Pt(){let e=P(null),[t,n]=O({width:0,height:0});return X(()=>{let o=e.current,r=()=>n({width:o.clientWidth,height:o.clientHeight}),s=new ResizeObserver(r);return s.observe(o),r(),()=>s.disconnect()},[]),[e,t]}function So({stage:e,looks:t,order:n,act:o}){let[r,s]=Pt(),a=e.legal.length>0&&!e.replay,c=ui(e,n),u=[...t].sort((v,g)=>c.indexOf(v.card)-c.indexOf(g.card)),d=u.map(v=>!!v.barred),p=u.length>_n?-1:u.findIndex(v=>v.raised),{width:h,rise:m,spots:f}=e.replay?.hands?Xa(u.length,s):Ja(d,s,p);function _(v,g,k){let T=f[c.indexOf(v)];Rr(e,c,v,oi(f,T.x+g,T.y+k))}function $(v){let g=v.target,{card:k}=g.dataset;!k||!v.shiftKey||!Lr(v)||(Rr(e,c,k,c.indexOf(k)+Lr(v)),requestAnimationFrame(()=>g.focus()))}let b=[e.turn,a,e.advice,`${e.view.hand}`],y=pi({act:o,shift:_},b);return ai(a,e.turn),si(()=>o({kind:"escape"})),l`
    <section
      ref=${r}
      class=${N({hand:!0,asked:a})}
      style=${{"--width":`${h}px`,"--rise":`${m}px`}}
      aria-label=${i("hand")}
      inert=${!!e.replay}
      onKeyDown=${$}
      ...${y}
    >
      ${s.width>0&&u.map((v,g)=>{let{x:k,y:T,tilt:S,row:$e}=f[g];return l`
            <${xo}
              key=${v.card}
              pack=${e.pack}
              place="hand"
              style=${{left:`${k}px`,top:`${T}px`,"--tilt":`${S}deg`,"--row":$e}}
              home=${!e.replay&&g===d.indexOf(!1)}
              act=${o}
              ...${v}
            />
          `})}
    </section>
  `}var ut=340,di=650,[cu,lu]=[1200,110],$i="cubic-bezier(.25,.8,.3,1)",mi=matchMedia("(prefers-reduced-motion: reduce)");function Oo(){let e=document.querySelectorAll("[data-card]");return new Map([...e].map(t=>[t.dataset.card??"",{leaf:t.firstElementChild??t,place:t.dataset.place,box:t.getBoundingClientRect()}]))}var hi=e=>[...e].map(([t,{place:n}])=>t+n).join(),No=e=>document.querySelector(e)?.getBoundingClientRect(),Eo=e=>No(`[data-seat="${e}"] .avatar`),uu=e=>No(`[data-seat="${e}"] .pile`)??Eo(e);function Co(e,t){let n=t.x+t.width/2-e.x-e.width/2,o=t.y+t.height/2-e.y-e.height/2;return`translate(${n}px, ${o}px) scale(${t.width/(e.width||1)})`}var _i=(e,t,n)=>e.animate(t,{duration:ut,delay:n,easing:$i,fill:"backwards"}),Bt=class extends Fe{#e=new Map;#t=this.props.stage.events;getSnapshotBeforeUpdate(){return mi.matches||document.hidden?null:Oo()}componentDidMount(){!mi.matches&&!this.props.stage.replay&&requestAnimationFrame(()=>this.deal(new Map,0))}componentDidUpdate(t,n,o){let{stage:r}=this.props;o&&this.follow(t,o),r.sent||(this.#t=r.events)}follow(t,n){let o=t.round!==this.props.round;t.stage.view.deal!==this.props.stage.view.deal?this.deal(new Map,0):(o||hi(n)!==hi(Oo()))&&this.travel(n,o,t.stage)}travel(t,n,o){let{journeys:r,stage:s}=this.props,a=Oo(),c=o.sent?Le(o.sent):[],u=m=>r.held&&s.events!==this.#t&&!c.includes(m),d=Or(s.events);if(d!==void 0)for(let m of this.#e.values())m.cancel();let p=Object.keys(r.to).filter(m=>!a.has(m)&&(t.has(m)||u(m))),h=r.held&&p.length>0?ut+di:0;p.forEach((m,f)=>this.sendOff(m,t,f,p.length));for(let[m,{leaf:f,place:_,box:$}]of a){let b=t.get(m),v=!b&&c.includes(m)?s.seat??0:r.from[m]??d,g=b?.box??Eo(v);if(this.#e.get(m)?.cancel(),!g||g.x===$.x&&g.y===$.y)continue;let k=b&&_==="table"?h:0;_i(f,[{transform:Co($,g),offset:0}],k)}n&&this.deal(t,h||ut)}deal(t,n){let{stage:o,journeys:r}=this.props,{dealer:s}=o.view,a=No("[data-stock]")??Eo(s);if(!a)return;let c=[...Oo()].filter(([f])=>!t.has(f)&&!(f in r.from)),u=f=>c.filter(([,{place:_}])=>_===f).map(([,{leaf:_}])=>_),d=o.seats.map((f,_)=>{let $=(s+1+_)%o.seats.length;return $===o.seat?u("hand"):[...document.querySelectorAll(`[data-seat="${$}"] .held .leaf`)]}),p=Math.max(...d.map(f=>f.length)),h=Array.from({length:p},(f,_)=>d.flatMap($=>$[_]??[])).flat().concat(u("table")),m=Math.min(lu,cu/h.length);h.forEach((f,_)=>{let b=[{transform:Co(f.getBoundingClientRect(),a),opacity:0,offset:0},{opacity:1,offset:.05}];_i(f,b,n+_*m)})}sendOff(t,n,o,r){let{journeys:s,stage:a}=this.props,[c,u]=[n.get(t),No("[data-middle]")],d=uu(s.to[t]);if(!u||!d)return;let p=c&&(c.place!=="hand"||!s.held),h=t in s.from,m=Math.min(100,u.height/2,u.width/(h?3.5:r+1)),f=p?c.box:fu(u,m,h?null:o-(r-1)/2),_=c?.box??Eo(s.from[t])??f,$=document.body.appendChild(document.createElement("div")),b=s.held&&h;$.className=N({card:!0,ghost:!0,raised:s.held,played:b}),Object.assign($.style,{left:`${f.x}px`,top:`${f.y}px`}),$.style.setProperty("--width",`${f.width}px`),Gt(l`
        <span class="leaf"><${Me} card=${t} pack=${a.pack} /></span>
      `,$);let y=s.held?2*ut+di:ut,v=s.held?ut/y:0,g=[{transform:Co(f,_),easing:$i},{transform:"none",offset:v},{transform:"none",opacity:1,offset:1-ut/y,easing:"ease-in"},{transform:Co(f,d),opacity:.5}],k=$.animate(g,y);this.#e.set(t,k),k.onfinish=k.oncancel=()=>{this.#e.delete(t),Gt(null,$),$.remove()}}render(){return this.props.children}};function fu(e,t,n){let o=1.5*t,r=e.x+(e.width-t)/2+1.1*t*(n??0),s=n===null?e.bottom-.7*o:e.y+(e.height-o)/2;return new DOMRect(r,s,t,o)}var Dt=[];function vi(){let{state:e}=history;!Dt.length||e?.entry==="spare"||(history.replaceState({...e,entry:"covered"},""),history.pushState({...e,entry:"spare"},""))}addEventListener("popstate",({state:e})=>{if(e?.entry==="spare"&&!Dt.length&&history.replaceState({...e,entry:null},""),e?.entry!=="covered")return;history.replaceState({...e,entry:null},"");let t=Dt.at(-1);if(!t)return history.back();t.current(),setTimeout(vi)});function gi(e){let t=P(e);t.current=e,X(()=>(Dt.push(t),vi(),()=>{Dt.splice(Dt.indexOf(t),1)}),[])}var pu={menu:"M4 6h16M4 12h16M4 18h16",close:"M6 6l12 12M18 6 6 18",back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",undo:"M8 4 3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11H9",plus:"M12 5v14M5 12h14",chat:"M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2Z",hint:"M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8Z",bot:"M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V4M9 13v2M15 13v2",person:"M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 21c1-8 14-8 15 0",people:"M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM2.5 20c1-7 12-7 13 0M16 5c4 1 4 6 0 7M18 15q3 1.5 3.5 5",cards:"M9 3h10v15H9ZM5 7v14h10",broom:"M20 3l-8 9M9.5 10l5 4.5L10 21q-5-1-7-6ZM7 19l3-3.5",calendar:"M4 6h16v14H4ZM4 11h16M8 3v5M16 3v5",trophy:"M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",bolt:"M13 3 5 14h6l-1 7 9-11h-6Z",share:"M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",copy:"M9 9h11v11H9ZM5 15V4h11",shield:"M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15ZM8.5 12l2.5 2.5 4.5-5",gear:"M4 7h16M4 17h16M9 4v6M15 14v6",download:"M12 3v12M8 11l4 4 4-4M5 20h14",play:"M7 4l13 8-13 8Z",pause:"M8 5v14M16 5v14",more:"M4.5 11.5h1v1h-1ZM11.5 11.5h1v1h-1ZM18.5 11.5h1v1h-1Z",shuffle:"M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",bell:"M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7ZM10 20.5h4",check:"M5 12.5l4.5 4.5L19 7",flag:"M5 21V4h13l-3 4.5 3 4.5H5",eye:"M2 12q10-13 20 0-10 13-20 0ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z"},Ye=({name:e})=>l`
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${pu[e]} /></svg>
`,Oe=({name:e,label:t,children:n,...o})=>l`
  <button type="button" class="icon-button" title=${t} ...${o}>
    <${Ye} name=${e} />
    <span class="unseen">${t}</span>
    ${n}
  </button>
`;function du(){if(document.activeElement!==document.body)return;let e=document.querySelector("main [data-focus-home]")??document.querySelector("main[tabindex]");e instanceof HTMLElement&&e.focus({preventScroll:!0})}function vn({title:e,onClose:t,kind:n="",footer:o,children:r}){let s=P(null);return X(()=>{let c=s.current;return c?.showModal(),c?.querySelector("footer")?.querySelector("button")?.focus(),()=>{c?.close(),setTimeout(du)}},[]),gi(t),l`
    <dialog ref=${s} class=${n} aria-label=${e} onCancel=${t} onClick=${c=>c.target===s.current&&t()}>
      <header>
        <h2>${e}</h2>
        <${Oe} name="close" label=${i("close")} onClick=${t} />
      </header>
      <div class="dialog-body" tabindex="0">${r}</div>
      ${o&&l`
          <footer>${o}</footer>
        `}
    </dialog>
  `}function lh({label:e,icon:t,warning:n,onConfirm:o,children:r}){let[s,a]=O(!1),c=()=>a(!1),u=l`
    <button class="button" onClick=${c}>${i("cancel")}</button>
    <button class="button primary" onClick=${()=>(c(),o())}>${e}</button>
  `;return l`
    ${t?l`
            <${Oe} name=${t} label=${e} onClick=${()=>a(!0)} />
          `:l`
            <button class="button" onClick=${()=>a(!0)}>${e}</button>
          `}
    ${s&&l`
        <${vn} title=${e} onClose=${c} footer=${u}>
          <p>${n}</p>
          ${r}
        <//>
      `}
  `}var Ir=4;function To({title:e,summary:t,cards:n,pack:o}){let[r,s]=O(null),a=n.slice(0,n.length>Ir?Ir-1:Ir);return l`
    <button class="memory" title=${t} onClick=${()=>s({title:e,summary:t,cards:n})}>
      <small>${e}</small>
      <span>
        <${Y} cards=${a.map(({card:c})=>c)} pack=${o} />
        ${a.length<n.length&&l`
            <b>+${n.length-a.length}</b>
          `}
      </span>
      <span class="unseen">${t}</span>
    </button>
    ${r&&l`
        <${vn} title=${r.title} kind="baize" onClose=${()=>s(null)}>
          <ol class="recalled">
            ${r.cards.map(({card:c,name:u,marks:d=[]})=>l`
                <li>
                  <span role="img" aria-label=${ct(c,o)}>
                    <${Me} card=${c} pack=${o} />
                  </span>
                  ${u&&l`
                      <bdi translate=${!1} title=${u}>${u}</bdi>
                    `}
                  ${d.map(p=>l`
                      <b>${p}</b>
                    `)}
                </li>
              `)}
          </ol>
          <p class="centred">${r.summary}</p>
        <//>
      `}
  `}var Ht=e=>e.sweeps!==!1;function mu({view:e,events:t}){let n=P(void 0),o=t.filter(r=>"take"in r).at(-1);return n.current=e.sheet?o??n.current:void 0,n.current}function yi({stage:e}){let{view:t,game:n,names:o,pack:r,options:s}=e,a=mu(e);if(a?.type==="leftovers")return l`
      <p class="fanfare leftovers">
        ${i("capture.leftovers",{name:o[a.seat]})}
        <${Y} cards=${a.take} pack=${r} />
      </p>
    `;let c=t.last_capture,u=!t.table.length&&!("builds"in t&&t.builds.length);return!c?.sweeps||!Ht(s)||!u||t.sheet&&!a?null:l`
    <p class="fanfare" key=${c.take[0]}>
      <strong>${i(`sweep.${n}`)}${c.sweeps>1&&` ×${c.sweeps}`}</strong>
      ${c.card?l`
              <bdi translate=${!1}>${o[c.seat]}</bdi>
            `:i("capture.opened",{name:o[c.seat],n:15*c.sweeps})}
    </p>
  `}var[hu,_u]=[84,128];function Lo({stage:e,turn:t,contests:n,children:o,...r}){let{view:s,pack:a}=e,{move:c}=t.selection;return I(()=>{if(!c?.card||!W(c).length||e.replay)return;let[u,d]=[B(c.card,a),ae(W(c),a)];vo(i("capture.shown",{action:r.label,card:u,cards:d}))},[G(c)]),l`
    <${Bt}
      stage=${e}
      journeys=${vu(e.events)}
      round="${s.deal} ${s.stock}"
    >
      <${gu} count=${s.stock} />
      <${yu} stage=${e} />
      <section class="felt" aria-label=${i("table")}>
        ${o}
        <${$u} stage=${e} turn=${t} />
        <${yi} stage=${e} />
      </section>
      ${e.aids!==!1&&l`
          <${Ka} stage=${e} contests=${n} />
        `}
      <${So} stage=${e} looks=${t.looks} order="rank" act=${t.act} />
      <${Mo} stage=${e} ...${r} ...${t.controls} />
    <//>
  `}function Pr({selection:e,next:t,moves:n}){let o=t?.picked??W(e.move),r=e.card||!e.move?at(e,n):n.legal,s=new Set(r.flatMap(W));return a=>({raised:o.includes(a),picked:(t??e).picked.includes(a),marked:s.has(a),faded:s.size>0&&!s.has(a)})}function $u({stage:{view:e,pack:t,replay:n},turn:o}){let[r,s]=Pt(),a=Math.max(hu,Math.min(_u,s.width/3.5)),{width:c,columns:u,overlap:d,scrolls:p}=ri(e.table.length,s,a),h=Pr(o),m={"--width":`${c}px`,"--columns":u,"--overlap":`${d}px`};return l`
    <div class=${N({lying:!0,scrolls:p})} data-middle ref=${r}>
      <div style=${m} inert=${!!n}>
        ${e.table.map(f=>l`
            <${xo}
              key=${f}
              card=${f}
              pack=${t}
              place="table"
              style=${{"--tilt":`${ko(f)}deg`}}
              act=${o.act}
              ...${h(f)}
            />
          `)}
      </div>
    </div>
  `}function vu(e){let t={from:{},to:{},held:!0};for(let n of e)if("card"in n&&(t.from[n.card]=n.seat),"take"in n){"card"in n&&n.take.length&&(t.to[n.card]=n.seat);for(let o of n.take)t.to[o]=n.seat}return t}function gu({count:e}){let t=e?i("stock",{n:e}):i("stock.none");return l`
    <div class="stock" role="img" aria-label=${t} title=${t}>
      <span
        class=${N({packet:!0,empty:!e})}
        style=${{"--cards":e}}
        data-stock
      >
        ${e>0&&l`
            <${Qe} />
            <b>${e}</b>
          `}
      </span>
    </div>
  `}function yu({stage:{view:e,names:t,pack:n}}){let o=e.last_capture;if(!o)return null;let r=o.card?[{card:o.card,marks:[i("capture.played")]}]:[];return l`
    <${To}
      key=${e.deal}
      title=${o.card?i("capture.last"):i("capture.opening",{n:15*o.sweeps})}
      summary=${i("capture.by",{name:t[o.seat]})}
      cards=${[...r,...o.take.map(s=>({card:s}))]}
      pack=${n}
    />
  `}var Br={card:25,frame:14,star:20};function bi({ways:e,shown:t,stars:n,pack:o,onChoose:r}){let[s,a]=Pt(),c=e.map(G).indexOf(G(t)),d=e.reduce((m,f)=>m+Br.frame+Br.card*W(f).length,Br.star)>a.width,p=m=>()=>r(e[(c+m+e.length)%e.length]),h=m=>l`
    <button
      class=${N({way:!0,best:n.includes(m)})}
      aria-pressed=${m===e[c]}
      onClick=${()=>r(m)}
    >
      <${Y} cards=${W(m)} pack=${o} />
      ${n.includes(m)&&l`
          <span role="img" aria-label=${i("capture.best")}>★</span>
        `}
    </button>
  `;return l`
    <div class="ways" role="group" aria-label=${i("capture.ways",{n:e.length})} ref=${s}>
      ${d?l`
              <${Oe} name="back" label=${i("previous")} onClick=${p(-1)} />
              ${h(e[c]??t)}
              <span class="way-count">${c+1}/${e.length}</span>
              <${Oe} name="next" label=${i("next")} onClick=${p(1)} />
            `:e.map(h)}
    </div>
  `}function bu({view:e,options:t,seats:n}){let o=s=>!!t.bonuses&&s,r={kind:"sevens",counts:e.sevens,inDeck:4,bonusAt:o(4)};return[{kind:"cards",counts:e.captured,inDeck:40,bonusAt:o(31)},{kind:"coins",counts:e.coins,inDeck:10,bonusAt:o(10)},...t.sevens==="most"?[r]:[],dn(n,e.velo,"7o")]}var ki=({options:e},t)=>!!e.ace_takes_all&&L(t)===1;function xi({stage:e}){let{view:t}=e,n=Et(e,{whyNot:()=>i("error.capture_required"),whyNoUse:(c,u)=>ku(e,c,u),wordNext:Dr}),{selection:o,moves:r}=n,{move:s}=o,a=at(o,r);return l`
    <${Lo}
      stage=${e}
      turn=${n}
      contests=${bu(e)}
      label=${i(s?s.take?.length?"capture.take":"capture.leave":"play")}
      prompt=${Ro(e,s,t.table.length)}
      choices=${a.length>1&&l`
          <${bi}
            ways=${a}
            shown=${s}
            stars=${r.stars}
            pack=${e.pack}
            onChoose=${c=>n.act({kind:"chip",move:c})}
          />
        `}
    />
  `}function Ro(e,t,n){if(!t?.card)return e.legal.length?i("turn.choose"):Ae(e);let o=W(t).length,r=B(t.card,e.pack);if(!o)return Ao(e,"capture.stays",{card:r,n:L(t.card)});if(o===n&&ki(e,t.card))return i("capture.ace");let s=Le(t).map(L).join(" + ");return o===n?i("capture.clears"):Ao(e,"capture.takes",{n:o,sum:s})}var Dr=({picked:e,askedFor:t})=>t===null&&i(e.length?"premove.takes":"premove.stays");function ku(e,t,n){let o=L(n);if(!t)return Ao(e,"capture.out_of_reach",{n:o});if(ki(e,t))return i("capture.ace.twin");let r=L(t),s=e.game==="scopa"&&e.view.table.some(a=>L(a)===r);return Ao(e,s?"capture.twin":"capture.no_use",{n:o,own:r})}var Ao=({game:e},t,n)=>i(pe(`${t}.${e}`)?`${t}.${e}`:t,n);var Io=10,Hr=({multiple:e,value:t})=>!e&&t<Io;function wi({stage:{view:e,names:t,seat:n,pack:o,replay:r},turn:s}){if(!e.builds.length)return null;let a=Pr(s);return l`
    <div class="builds" inert=${!!r}>
      ${e.builds.map(c=>{let{value:u,owner:d,cards:p}=c,h=a(p[0]),m=t[d],f=i(Hr(c)?"build.open":"build.fixed");return l`
          <button
            key=${u}
            class=${N({build:!0,own:d===n,...h})}
            data-target=${p[0]}
            aria-pressed=${h.picked}
            onClick=${({timeStamp:_})=>s.act({kind:"table",card:p[0],at:_})}
            onKeyDown=${bo}
          >
            <span class="unseen">
              ${i("build.pile",{n:u,name:m,cards:ae(p,o)})}
            </span>
            <b class="value seat-${d}" aria-hidden="true">${u}</b>
            <span class="layers" aria-hidden="true">
              ${p.map(_=>l`
                  <span key=${_} data-card=${_} data-place="build">
                    <${Y} cards=${[_]} pack=${o} />
                  </span>
                `)}
            </span>
            <bdi translate=${!1} aria-hidden="true" title=${m}>
              ${d===n&&!r?i("build.yours"):m}
            </bdi>
            <small>${f}</small>
          </button>
        `})}
    </div>
  `}var xu=({view:e,seats:t})=>[{kind:"cards",counts:e.captured,inDeck:52},{kind:"spades",counts:e.spades,inDeck:13},{kind:"aces",counts:e.aces,inDeck:4},dn(t,e.big_cassino,"10d"),dn(t,e.little_cassino,"2s")];function Si({stage:e}){let{view:t}=e,n=Et(e,{whyNot:c=>qr(e,c)||i("build.no_trail"),whyNoUse:(c,u)=>c&&qr(e,c)||wu(e,c,u),pileOf:c=>Ci(t,c)?.cards??[c],wordNext:Dr}),{selection:o,moves:r}=n,s=$a(o,r),a=l`
    <div class="ways offers" role="group" aria-label=${i("build.offers")}>
      ${s.map(c=>l`
          <button
            class="way"
            aria-pressed=${c===o.move}
            onClick=${()=>n.act({kind:"chip",move:c})}
          >
            <span>${Mi(t,c)}</span>
            ${r.stars.includes(c)&&l`
                <span role="img" aria-label=${i("capture.best")} title=${i("capture.best")}>★</span>
              `}
          </button>
        `)}
    </div>
  `;return l`
    <${Lo}
      stage=${e}
      turn=${n}
      contests=${xu(e)}
      label=${Mi(t,o.move)}
      prompt=${Mu(e,n)}
      choices=${s.length>1&&a}
    >
      <${wi} stage=${e} turn=${n} />
    <//>
  `}function qr({view:e,seat:t},n){let o=L(n),r=e.builds.some(a=>a.owner===t&&a.value===o),s=e.hand.filter(a=>L(a)===o).length===1;return r&&s?i("build.last_card",{n:o}):""}function wu({view:e},t,n){let o=Ci(e,n);if(o&&(!t||!Hr(o)))return i("build.needs",{n:o.value});if(!t)return i("build.out_of_reach");let r=[L(t),o?.value??L(n)];if(r.some(c=>c>Io))return i("build.faces");let s={sum:r.join(" + "),n:r[0]+r[1]};if(s.n>Io)return i("build.too_high",s);let a=e.hand.some(c=>L(c)===s.n);return i(a?"build.no_use":"build.not_held",s)}var Oi=e=>Le(e).reduce((t,n)=>t+L(n),0)!==e.build,Ci=({builds:e},t)=>e.find(({cards:n})=>n.includes(t)),Ei=({builds:e},t)=>e.find(({value:n,cards:o})=>n!==t.build&&t.with?.includes(o[0]));function Mi(e,t){return t?t.build?Ei(e,t)?i("build.raise",{n:t.build}):Oi(t)?i(`build.many.${t.build}`):i("build.make",{n:t.build}):i(t.take?.length?"build.take":"capture.leave"):i("play")}function Mu(e,{selection:t,moves:n}){let{view:o,seat:r,legal:s}=e,{move:a}=t;if(!a?.card)return s.length>0&&o.builds.some(f=>f.owner===r)?i("build.owner_turn"):Ro(e,null,0);let c=Ei(o,a);if(c)return i("build.raises",{from:c.value,n:a.build??0});if(a.build)return i(Oi(a)?"build.locks":"build.explained",{n:a.build});let u=W(a).length,d=at(t,n);if(!u&&d.some(Ct))return i("build.passes_up");if(!u&&d.length>1)return i("build.or_lay_down");if(u&&d.some(m=>(m.take?.length??0)>u&&a.take?.every(f=>m.take?.includes(f))))return i("build.could_take_more");let p=o.builds.reduce((m,f)=>m+f.cards.length,o.table.length);return!(u===p)&&qr(e,a.card)||Ro(e,a,p)}var Zr=(e,t)=>e.filter(n=>!t.includes(n)),gn=(e,t,n)=>({...e,hand:Zr(e.hand,n),hand_sizes:e.hand_sizes.map((o,r)=>r===t?o-n.length:o),to_move:e.to_move.filter(o=>o!==t)});function Ni(e,t,n){let o=e,[r,s]=[n.card??"",W(n)],a={...gn(o,t,[r]),table:Zr(o.table,s)};if("builds"in a&&(a.builds=a.builds.filter(d=>!s.includes(d.cards[0])),n.build)){let d=[...s,r],p=d.reduce((h,m)=>h+parseInt(m),0)>n.build;return a.builds.push({value:n.build,owner:t,cards:d,multiple:p}),{view:a,events:[]}}if(!s.length)return{view:{...a,table:[...a.table,r]},events:[]};let c={seat:t,card:r,take:s,sweeps:0},u=a.captured.map((d,p)=>p===t?d+1+s.length:d);return{view:{...a,captured:u,last_capture:c},events:[{type:"played",...c}]}}var Su=3;function Ti({stage:{view:e,game:t,options:n},seat:o}){let r=e.captured[o],s=Ht(n)?e.sweeps[o]:0,a=Math.min(s,Su),c=[i("tally.cards",{n:r}),s&&`${i(`line.sweeps.${t}`)}: ${s}`].filter(Boolean).join(". ");return l`
    <span class="pile" role="img" aria-label=${c} title=${c}>
      ${Array.from({length:a},(u,d)=>l`
          <b class="crosswise" style=${{"--under":a-1-d}}>
            ${d===a-1&&(s>1?`×${s}`:"★")}
          </b>
        `)}
      <span class=${N({packet:!0,empty:!r})} style=${{"--cards":r}}>
        ${r>0&&l`
            <${Qe} />
            <b>${r}</b>
          `}
      </span>
    </span>
  `}function Ou(e,{names:t,pack:n,game:o,options:r}){if(!("take"in e))return e.type==="refilled"?i("told.refilled"):null;let s={name:t[e.seat],cards:ae(e.take,n)};if(e.type==="leftovers")return i("told.leftovers",s);if(e.type==="opening")return i("told.opening",{...s,n:15*e.sweeps});let a=B(e.card,n),c=i(e.take.length?"told.captured":"told.played",{...s,card:a});return e.sweeps&&Ht(r)?`${c} ${i(`sweep.${o}`)}`:c}function Cu(e,{options:t}){return e.type==="dealt"?"shuffle":e.type==="refilled"?"deal":"take"in e?"sweeps"in e&&e.sweeps&&Ht(t)?"fanfare":e.take.length?"capture":"card":"card"in e?"card":null}var ft={family:"capture",pack:()=>({french:!1,starred:"7o"}),handSize:()=>3,faceUp:()=>4,Board:xi,Pile:Ti,foresee:Ni,tell:Ou,sound:Cu};var Li={...ft,pack:()=>({french:!0,starred:"10d"}),handSize:()=>4,Board:Si,tell(e,t){if(e.type!=="built")return ft.tell(e,t);let n=B(e.card,t.pack);return i("told.built",{name:t.names[e.seat],card:n,n:e.build})},cover:"2s 1c 10d",lesson:({sweeps:e})=>[["8h → 8c · 5d + 3s",i("lesson.cassino.1")],["12h → 12c",i("lesson.cassino.2")],["3h + 5c = 8 ← 8s",i("lesson.cassino.3")],["3h 5c + 2d = 10",i("lesson.cassino.4")],["4h · 4c · 3d + 1s",i("lesson.cassino.5")],["10d 2s 1h 9s",i("lesson.cassino.6"),!!e&&i("lesson.cassino.sweeps")]],houseRules:{free_trail:"6h ↓ 6c 9s"}};var Ai={...ft,cover:"3e 5c 7o",lesson:({must_capture:e,sevens:t})=>[["1o 7c 8e 9b 10o",i("lesson.escoba.1")],["7o + 5c + 3e = 15",i("lesson.escoba.2"),e==="hand"&&i("lesson.escoba.must")],["10b + 4o + 1c = 15 ★",i("lesson.escoba.3")],t==="setenta"?["7o 7c 6e 1b",i("lesson.primiera"),i("lesson.primiera.values")]:["7o 2o 7e 4b",i("lesson.escoba.4")]],houseRules:{bonuses:"7o 7c 7e 7b +2"}};var Eu={front:{outline:"M-9.5-5c0-11 19-11 19 0v6C9 8 4.5 13 0 13S-9 8-9.5 1Z",noses:{straight:"M1.3-1.5 2 3.8q-2 1.4-3.8 0",snub:"M-2 3q2 2 4 0",strong:"M1.2-2.5q0 3 2 5.5 0 1.5-1.5 1.3Q0 5.8-1.7 4.3-3.2 4.5-3 2.8"},eyes:[-4.4,4.4],mouth:0,ears:[-9.7,9.7]},turned:{outline:"M-9-5c0-11 18-11 18.5-1L9.3-1C10.5 6 6.5 13 2 13-3 13-8 8-9 2Z",noses:{straight:"M3-2.5q.4 3 2.3 5.8Q4 4.8 2 4.2",snub:"M3.3.5Q6.5 3.5 2.6 4",strong:"M2.8-3Q6.5 0 6.5 4.2 4 5.5 2 4.3.6 4 1.2 2.6"},eyes:[-2,6.2],mouth:2.4,ears:[-9]},profile:{outline:"M-9-5c0-11 16-11 17.5-1v3L12 3.5 9.2 5l.3 2-1 1.2C10.5 14 3 14-1 11.5-5 10-8 7-9 2Z",noses:{straight:"M9.2 5 7.6 4",snub:"M9.5 4.2H8.3",strong:"M9.2 5Q6 5 7 2.5"},eyes:[4.6],mouth:6.4,ears:[-5]}},Nu={calm:["M-2.5-2.8q2.2-1.6 4.6-.3","M-2.6 0q2.6.9 5.2 0"],merry:["M-2.5-3q2.2-2 4.6-.6","M-3.4-.8q3.4 2.8 6.8 0"],stern:["M-2.7-3.6q2.5-.4 5 1.3","M-2.6.5q2.6-.8 5.2 0"],wistful:["M-2.6-2.4q3-.2 4.6-1.7","M-2 0q2 .6 4 0"]},Ri={short:["M-10 3C-16-18 14-21 10.5-2Z","M-9 0c-4-17 20-19 19-4Q7-6 6-9q-5 3-12 2-1 4-3 7Z"],bob:["M-9-9c-6 7-2 12-6 17 2 5 8 4 11 2h12c6 2 7-3 4-7 0-6 0-9-3-12Z","M-9 5c-8-22 21-25 19-8L8-7Q1-5-5-7-7-5-6 1Z"],long:["M-9-10c-7 7-2 14-7 21-2 7 5 9 9 7h16c6 1 7-5 4-9-2-7 2-14-4-19Z","M-9 7c-9-26 24-27 19-6Q8-6 2-9-1-5-6-4Z"],curls:["M-8 9c-5 2-8-3-5-6-4-2-3-7 0-8-2-5 2-9 6-8 2-5 9-5 11-1 5-1 9 3 8 7 4 2 3 7 0 8 2 4-1 7-4 6Z","M-8 1c-4-1-4-6-2-7-1-9 19-10 20-1 1 4-4 3-4 0-1 2-5 2-5-1-1 3-5 3-6 1 0 3-3 3-3 8Z"],bun:["M-9-4c-11 3-12-12-2-11 4-1 7 6 2 11Z","M-9 2c-8-21 22-23 19-4Q8-7 3-9-1-3-9 2Z"],bald:["M-9-7c-5 2-4 9 0 11H9c4-2 4-9 0-11Z","M-9-6q3 2 .5 6-2-2-.5-6Z"]},Tu={lean:.92,even:1,round:1.09},Lu="M0-2.6c-3-1.5-4 2-7 1.2 1 3 5 2 7 .4 2 1.6 6 2.6 7-.4-3 .8-4-2.7-7-1.2Z",Au={goatee:"M-3 2.6h6Q3 8 0 11-3 8-3 2.6Z",trim:"M-10.5-6C-11 3-5 8.5 0 8.5 5 8.5 8 3 7.5-5 6-1 4 2.3 0 2.3S-8-1-10.5-6Z",full:"M-10.5-7c-3 8 0 12 2 14 1 5 5 5 8.5 9C3 12 7 11 7 7c3-4 2-8 .7-13C6-1 4 2.3 0 2.3S-8-1-10.5-7Z",forked:"M-10.5-7C-12 3-8 11-5 17l5-6 4 6C8 10 9 2 7.7-6 6-1 4 2.3 0 2.3S-8-1-10.5-7Z"};function ye(e,t){let{view:n="turned",mood:o="calm",hair:r,beard:s,colour:a=ee,skin:c=Ta,lips:u}=e,{nose:d="straight",build:p="even",lined:h}=e,{outline:m,noses:f,eyes:_,mouth:$,ears:b}=Eu[n],[y,v]=Nu[o],g=n==="profile"?.75:1,k=[Z(D,"M-2.2.1q2.2-2.4 4.4 0-2.2 1.7-4.4 0Z"),te(ee,0,-.2,1.15),A(`M-2.4 0q2.4-2.4 4.7-.1${y}`,ee,.65),h&&A("M-2 1.8q1.8 1 3.5 0",ee,.3)],T=s&&[s!=="moustache"&&R(n==="front"&&s!=="goatee"?1.4:0,0,x(a,Au[s])),x(a,Lu)];return he({transform:`scale(${Tu[p]} 1)`},{mane:r&&x(a,Ri[r][0]),neck:[x(c,"M-5 7v9q5 4 9.5 0V7Z"),Aa("M-5 8v4q5 4 9.5 2.5V8Z")],ears:n==="front"&&Be(U(c,b[0],1,1.7,2.7)),face:x(c,m),cheeks:_.map(S=>te("#e8584440",S+(S>$?.7:-1.3),4,2.3)),eyes:_.map(S=>R(S,-1.2,k,{flip:S>$})),nose:A(f[d],ee,.55),mouth:R($,7.8,[u&&Z("#d0342f","M-2.7-.2Q-1-1.5 0-.7 1-1.5 2.7-.2 0 3.6-2.7-.2Z"),A(v,"#7d241d",u?.45:.75)],{scale:g}),beard:T&&R(Math.min($,4.5),7.6,T),fringe:r&&x(a,Ri[r][1]),hat:t})}var Fr="#e3ac7c",Ii="#a86c45",Bi="M-19 22c1-7 8-8 14-9.5h10c6 1.5 13 2.5 14 9.5Z",Pi=A("M-1 -1.2a3.5 3.5 0 1 0 0 .1h2a3.5 3.5 0 1 0 0-.1",ee,.8),ne=(e,t,n)=>[te(e,0,0,32),x(t,Bi),n],Di=[te("#ddd0b8",0,0,32),Z("#94826a",Bi),te("#94826a",0,0,10)],Ur={grandmother:ne("#d9c3e6","#6d3f8f",{bun:U(it,0,-15,6,5),head:ye({build:"round",nose:"snub",lined:!0,view:"front",hair:"curls",colour:it,mood:"merry",lips:!0},Pi),pearls:Pe("M-7 14q7 8 14 0",D,2,2.2)}),grandfather:ne("#c8dfb4",Nt,{head:ye({nose:"strong",lined:!0,hair:"bald",colour:D,beard:"moustache",mood:"merry"}),cap:x("#66707a","M-11-4c-4-14 15-15 21-6l5 5Q2-9-11-4Z"),peak:A("M-10-7q10-5 20-3")}),dancer:ne("#fbd9a0",me,{head:ye({build:"lean",hair:"bun",colour:Q,skin:Fr,lips:!0}),carnation:R(-9,-7,[x(me,_e(7,3.5,6.5,!0)),x(Re,_e(5,1.5,3.5,!0))]),earring:A("M-8.5 4a2.6 2.6 0 1 0 .1 0",H,1.1),spots:Pe("M-15 18l7-2M8 16l8 3",D,2)}),sailor:ne("#a9d8ee",D,{stripes:A("M-13 16h26M-17 19h34",Ve,1.5),head:ye({build:"round",hair:"short",colour:"#c4611f",beard:"trim",mood:"merry"}),cap:[U(me,0,-17,2.5),x(D,"M-10-8c-9-11 29-11 20 0Z"),Tt("M-9.5-7.5q10-3 19 0",Ve,2.2)]}),cook:ne("#f4b7a4",D,{head:ye({build:"round",nose:"strong",view:"front",hair:"short",colour:Q,skin:Fr,beard:"moustache",mood:"merry"}),toque:x(D,"M-9-6v-4c-7-3-3-10 3-7 2-4 10-4 12 0 6-3 10 4 3 7v4q-9-2-18 0Zm0-3.5q9-2 18 0"),kerchief:x(me,"M-6 13q6 4 12 0l-4 5 2 4h-8l2-4Z")}),painter:ne("#b5e0d6",un,{head:ye({nose:"snub",hair:"bob",colour:"#c4611f",lips:!0,mood:"merry"}),beret:[A("M-1-16l1-3",ee,1.4),x(Re,"M-12-4c-10-8 8-16 19-11 6 3 4 7 1 6Q-2-10-12-4Z")]}),student:ne("#fbe38e",po,{head:ye({nose:"snub",view:"front",hair:"short",colour:Q,skin:Ii,mood:"merry"},Pi),collar:Be(x(D,"M0 18-5 12l-3 2 3 6Z"))}),singer:ne("#f5bfd0",H,{hair:R(0,-3,x(Q,_e(13,14.5,17.5,!0))),head:ye({build:"round",nose:"snub",hair:"curls",colour:Q,skin:Ii,lips:!0,mood:"merry"}),ribbon:Tt("M-11-6q8-11 20-4",uo,2),earring:U(H,-9,7,2)}),gardener:ne("#bfe0f5",Cr,{head:ye({nose:"snub",hair:"long",colour:"#e9b44c",lips:!0}),hat:[U("#f3d88a",0,-9.5,18,3.8),x("#f3d88a","M-9-10c0-11 18-11 18 0q-9 2-18 0Z"),Tt("M-8.5-11q8.5 2 17 0",me,1.6)]}),gentleman:ne("#e6d3b3",Ve,{head:ye({build:"lean",nose:"strong",hair:"short",colour:"#5a3820",beard:"goatee"}),hat:[x(Q,"M-9-9l1-10H8L9-9Z"),U(Q,0,-8.5,15,2),A("M-8-11.5H8",me,1.6)],tie:x(me,"M-5 14.5 5 20v-5.5L-5 20Z")}),traveller:ne("#fbd0a8","#1f8a8a",{head:ye({view:"front",skin:Fr,lips:!0,mood:"merry"}),wrap:x("#2aa7a0","M0-9C-13-6-10 10 0 13 10 10 13-6 0-9ZM0-16c16 0 18 25 7 34l-7 2-7-2C-18 9-16-16 0-16Z"),coins:Pe("M-10-4q3-6 10-7 7 1 10 7",H,1.5)}),cat:ne("#c5cdf0","#ee9a3a",{face:x("#ee9a3a","M-12-4-13-17l9 6h8l9-6-1 13C19 18-19 18-12-4Z"),muzzle:[Z(D,"M0 1c10 4 7 11 0 11S-10 5 0 1Z"),x("#e07a7a","M-2 3h4L0 5.5Z")],half:Be([Z("#f6c1b0","M-10.5-7-11-13l4.5 3Z"),U("#b9dc6a",-5.5,-1,2.8,2.4),A("M-5.5-2.2V.2",ee,1.4),A("M0 5.5q-1 4-4 1.5M-7 5l-11-2M-7 7l-10 2"),A("M0-10v5M-3-10l.5 3",Nt,1.1)]),collar:[Tt("M-7 13q7 4 14 0",me,2),U(H,0,17,2)]})},jr={easy:e=>ne(e,"#7cc48a",{aerial:[A("M0-11v-5",it,1.2),U(H,0,-17,2.4)],bolts:Tt("M-15 1h30",it,5),head:x("#9fdba6","M-13 13V0c0-16 26-16 26 0v13Zm0-9h26"),rivets:Pe("M-10.5 6.5v4M10.5 6.5v4M-4-8.5h8",Cr,1.4,3.9),eyes:Be([U(it,-5.5,-1.5,4.6),U(H,-5.5,-1.5,3),te(ee,-5.5,-1.5,1.4)]),grille:x(D,"M-7 6.5H7L5 11H-5Zm4.5 0V11m5-4.5V11")}),medium:e=>ne(e,un,{aerials:Be([A("M-7-11l-3-5",it,1.2),U(me,-10,-16,1.9)]),bolts:x(H,"M-16-4h32v9h-32Z"),head:x(fo,"M-10-12h20q3 0 3 3v19q0 3-3 3h-20q-3 0-3-3V-9q0-3 3-3Z"),screen:x(Ve,"M-10-7h20v9h-20Z"),eyes:A("M-5-3.5v2M5-3.5v2","#7df3ff",4),grille:x(D,"M-7 5.5H7V10H-7Zm3.5 0V10M0 5.5V10m3.5-4.5V10")}),hard:e=>ne(e,Re,{fins:Be(x(H,"M-12 5-17-1v-14l6 8Z")),head:x("#b4bcc8","M-7-15H7l6 7V5L6 14H-6L-13 5V-8Z"),crest:x(me,"M-3-18h6L2-8h-4Z"),visor:x(Q,"M-12-7 0-4l12-3v7L0 3-12 0Z"),eyes:Be(Z("#ff5340","M-10-4.5-2-2v2l-7-1Z")),grille:A("M-4.5 6.5v4M-1.5 7v5m3-5v5m3-5.5v4",ee,1.2)})};var Hi=U(D,0,5,7.5,1.8),qi={Café:{wall:"#7a5238",art:[Hi,A("M4-1c5-1 4 5-1 4",D,1.3),x(D,"M-5-3c0 11 10 11 10 0Z"),U("#4a2c17",0,-3,5,1.6)]},Anís:{wall:"#3f8a7c",art:[x(Nt,_e(8,2.6,7.5)),U(H,0,0,1.6)]},Turrón:{wall:"#c2873a",art:[x(D,"M-7-2 4-5l3 3v4L-4 6l-3-3Z"),Pe("M-4 1 5-2M-2 3.5 5 1",uo,1.7)]},Amaro:{wall:"#a8505e",art:[x(fo,"M-5-6H5L4 6h-8Z"),x(Re,"M-4.6-2h9.2L4 4.5h-8Z")]},Grappa:{wall:"#7b63b0",art:[A("M0 1v5m-3 .5h6",D,1.3),x(D,"M-2.5-8h5c-2 4 6 10-2.5 10S-.5-4-2.5-8Z")]},Flan:{wall:"#4f86c0",art:[Hi,x(H,"M-4-4h8l2 8q-6 2.5-12 0Z"),U(Nt,0,-4,4,1.7)]}};var Ru="#22404a",Zi=Object.keys(Ur),Fi=e=>l`
  <svg class="portrait" viewBox="-21 -22 42 42" aria-hidden="true">${Ie(e,.6)}</svg>
`,Wr=({face:e})=>Fi(Zi.includes(e)?Ur[e]:Di);function Ui({level:e,name:t=""}){let n=qi[t],o=(jr[e]??jr.medium)(n?.wall??Ru);return Fi(n?[o,R(8,10,n.art,{scale:1.1})]:o)}var e_=({value:e,onChange:t})=>l`
  <fieldset class="face-picker">
    <legend>${i("portrait")}</legend>
    <div>
      ${["",...Zi].map(n=>{let o=i(`portrait.${n||"none"}`);return l`
          <label title=${o}>
            <input
              type="radio"
              name="face"
              aria-label=${o}
              checked=${n===(e??"")}
              onChange=${()=>t(n)}
            />
            <${Wr} face=${n} />
          </label>
        `})}
    </div>
  </fieldset>
`;var Iu={2:["near","far"],3:["near","right","left"],4:["near","right","far","left"],5:["near","right lower","right upper","left upper","left lower"],6:["near","right lower","right upper","far","left upper","left lower"]},yn=({seats:e,seat:t},n)=>Iu[e.length][(n-(t??0)+e.length)%e.length],Gr=(e,t)=>yn(e,t).split(" ")[0],Pu=({seats:e})=>e.length>4;function Bu({who:e,seat:t}){return l`
    <span class="avatar seat-${t}" translate=${!1} aria-hidden="true">
      ${Du(e)}
    </span>
  `}function Du(e){return e.bot||e.stand_in||e.program?l`
      <${Ui} level=${e.bot??"medium"} name=${e.bot&&e.name} />
    `:e.face?l`
      <${Wr} face=${e.face} />
    `:(e.name.match(/\p{Extended_Pictographic}|[\p{L}\p{N}]\p{M}*/u)?.[0]??"·").toUpperCase()}function l_(e){let{stage:t}=e,n=t.seats.length,o=t.seats.map((a,c)=>((t.seat??0)+n-1-c)%n),r=a=>{let c=yn(t,a);return l`
      <${Hu} key=${c} ...${e} seat=${a} place=${c} />
    `};if(!Pu(t))return o.map(r);let s=a=>o.filter(c=>Gr(t,c)===a).map(r);return l`
    <div class="flank left">${s("left")}</div>
    ${s("far")}
    <div class="flank right">${s("right")}</div>
    ${s("near")}
  `}function Hu({stage:e,kit:{Tally:t,Pile:n},seat:o,place:r,bubbles:s,clock:a}){let{view:c,replay:u,names:d}=e,p=e.seats[o],h=c.to_move.includes(o),m=_o(e,e.seat,o),f=r!=="near"&&m==="side-0",_=p.stand_in?i("seat.stand_in"):p.away?i("seat.away"):"",$=_||(f?i("seat.partner"):""),b=mr(c.totals[o]),y=u?.hands?l`
        <${Zu} cards=${u.hands[o]} pack=${e.pack} />
      `:l`
        <${qu} count=${c.hand_sizes[o]} />
      `;return l`
    <div
      class="plate ${r} ${m} ${N({active:h,away:_})}"
      data-seat=${o}
      role="group"
      aria-label=${p.bot||p.program?i("seat.robot",{name:d[o]}):d[o]}
      aria-current=${h}
    >
      <div class="nameplate">
        <span class="likeness">
          <${Bu} who=${p} seat=${o} />
          ${c.dealer===o&&l`
              <span
                class="dealer"
                role="img"
                aria-label=${i("seat.dealer")}
                title=${i("seat.dealer")}
              >
                ${i("seat.dealer")[0]}
              </span>
            `}
          ${h&&!p.bot&&!p.stand_in&&a}
        </span>
        <bdi translate=${!1} class="name" title=${d[o]}>${d[o]}</bdi>
        <span class="tally">
          <b class=${N({total:!0,long:b.length>3})}>
            <span class="unseen">${i("sheet.total")}</span>
            ${b}
          </b>
          ${t&&l`
              <${t} stage=${e} seat=${o} />
            `}
          ${$&&l`
              <em class=${N({status:!0,partner:!_})}>${$}</em>
            `}
        </span>
        ${s?.[o]}
      </div>
      ${o!==e.seat&&y}
      ${n&&l`
          <${n} stage=${e} seat=${o} />
        `}
    </div>
  `}function qu({count:e}){let t=ge(()=>Array.from({length:e},(n,o)=>l`
          <span style=${{"--aside":o-(e-1)/2}}>
            <span class="leaf"><${Qe} /></span>
          </span>
        `),[e]);return l`
    <span
      class="held"
      style=${{"--cards":e}}
      role="img"
      aria-label=${i("tally.held",{n:e})}
    >
      ${t}
    </span>
  `}var Zu=({cards:e,pack:t})=>l`
  <span class="open-hand">
    ${e.length>0&&l`
        <${Y} cards=${St(e,t)} pack=${t} />
      `}
  </span>
`;var bn=ro("passing"),qt=({seat:e,seats:t},n)=>((e??0)+n+t.length)%t.length;function ji(e){let{view:t,legal:n,names:o,advice:r,replay:s}=e,[a,c]=co(e),u=io(),d=P(-1/0);X(()=>{if(!r?.move.pass||s)return;let v=bn.of(e),g=v.length?{pass:v}:null;d.current=Sr(g,r.move,performance.now()),bn.keep(e,r.move.pass)},[r]);let p=s?r?.move.pass??[]:bn.of(e),h=n.length?p.filter(v=>t.hand.includes(v)):[],m=Number(e.options.pass_count),f=m-h.length,_=f?null:{pass:h};function $(v){if(!(s||!u(v))){if(!n.length)return c(v.kind==="hand"?Ae(e):"");c(v.kind==="drop"?i("pass.by_tap"):""),v.kind==="hand"&&bn.keep(e,va(h,v.card,m)),v.kind==="escape"&&bn.keep(e,[]),v.kind==="button"&&_&&v.at>=d.current&&e.play(_)}}let b=o[qt(e,t.pass_step)],y=n.length?i(f?"pass.choose":"pass.confirm",{n:f,name:b}):Ae(e);return{act:$,looks:t.hand.map(v=>({card:v,raised:h.includes(v)})),controls:{act:$,notice:a,move:_,ready:!!_,label:i("pass.button"),prompt:y}}}function Wi({stage:e,rules:t,won:n}){let o=n?[t.trickPoints,n.points-t.trickPoints].filter(Boolean):[],r=l`
    <span class="gain">
      ${o.map(s=>l`
          <b class=${s>0==!t.lowestWins?"up":"down"}>${xe(s)}</b>
        `)}
    </span>
  `;return l`
    <div class="cross" data-middle>
      <div>
        ${(n?.cards??e.view.trick).map(({seat:s,card:a},c)=>l`
            <span
              key=${a}
              data-card=${a}
              data-place="trick"
              role="img"
              class="card ${yn(e,s)} ${N({winning:n?.winner===s})}"
              style=${{"--tilt":`${2*ko(a)}deg`}}
              aria-label="${e.names[s]}: ${ct(a,e.pack)}"
            >
              <span class="leaf">
                <${Me} card=${a} pack=${e.pack} />
                ${c===0&&l`
                    <span class="tag led">${i("trick.led")}</span>
                  `}
              </span>
              ${n?.winner===s&&o.length>0&&r}
            </span>
          `)}
      </div>
    </div>
  `}var Fu={right:90,far:0,left:-90};function Gi({stage:e}){let{view:t,names:n}=e,o=Fu[Gr(e,qt(e,t.pass_step))];return l`
    <div class="cross passing" data-middle>
      <div>
        ${n.map((r,s)=>{let a=!t.to_move.includes(s);return l`
            <span class="card ${yn(e,s)} ${a?"set-down":"gap"}">
              ${a&&l`
                  <${Qe} />
                `}
              ${!a&&s===e.seat&&l`
                  <svg viewBox="0 0 24 24" aria-hidden="true" style=${{rotate:`${o}deg`}}>
                    <path d="M12 3l8 9h-5v9H9v-9H4Z" />
                  </svg>
                `}
            </span>
          `})}
      </div>
    </div>
  `}var Uu=2;function Ki({stage:e,rules:t}){let{view:n,pack:o,names:r}=e,s=(n.penalties??[]).flat(),a=(n.penalties??[]).findIndex(m=>m.length===s.length),c=s.length>=Uu&&a>=0&&!n.sheet?i(a===e.seat?"penalties.yours":"penalties.theirs",{name:r[a]}):"";I(()=>{c&&!e.replay&&vo(c)},[c]);let u=t.prize?.(e.options),d=r[n.jack??-1],p=[s.length?i("penalties.gone",{cards:ae(s,o)}):i("penalties.none"),u&&(d?i("prize.taken",{name:d}):i("prize.out"))].filter(Boolean).join(". "),h=(m,f)=>l`
    <span class=${N(f)} aria-hidden="true">
      <${Y} cards=${[m]} pack=${o} />
    </span>
  `;return l`
    <div class="aids penalties">
      <p class=${N({warning:c})}>${c||i(u?"prize.left":"penalties.left")}</p>
      <div role="img" aria-label=${p} title=${p}>
        ${St(t.penalties(o),o).map(m=>h(m,{gone:s.includes(m)}))}
        ${u&&h(u,{prize:u,gone:d})}
      </div>
    </div>
  `}var ju=1600;function Vi({stage:e,rules:t}){let{view:n}=e,o=Et(e,{whyNot:p=>Vu(e,t,p),occasionOf:p=>Wu(e,p),wordNext:({askedFor:p})=>p!==null&&!zi(e)&&i("premove.if_led",{suit:i(`suit.${p}`)})}),r=ji(e),s=Gu(e,o.selection.move),a=p=>!n.last_trick&&n.received.includes(p),{looks:c,controls:u,act:d}=n.passing?r:{act:o.act,looks:o.looks.map(p=>({...p,tag:p.tag||(a(p.card)?i("pass.new"):"")})),controls:{label:i("play"),prompt:zu(e,o.selection.move,o.looks),...o.controls}};return l`
    <${Bt} stage=${e} journeys=${Ku(e)} round="${n.deal}">
      ${t.lowestWins&&l`
          <p class="aim">${i("lowest_wins")}</p>
        `}
      <${Qu} stage=${e} />
      <section class="felt" aria-label=${i("table")}>
        ${n.passing?l`
                <${Gi} stage=${e} />
              `:l`
                <${Wi} stage=${e} rules=${t} won=${s} />
              `}
      </section>
      ${e.aids!==!1&&l`
          <${Ki} stage=${e} rules=${t} />
        `}
      <${So} stage=${e} looks=${c} order="suit" act=${d} />
      <${Mo} stage=${e} ...${u} />
    <//>
  `}var zi=({view:{trick:e},seat:t})=>e.some(n=>n.seat===t)?void 0:e[0]?.card;function Wu(e,t){let n=zi(e);return!n&&e.legal.length?"":de(n??t,e.pack)}function Gu(e,t){let{view:n,replay:o,seat:r,legal:s}=e,a=`${n.deal} ${n.last_trick?.cards[0].card}`,c=P(a);lo(e)&&(c.current=a);let u=lt(a,ju)||a===c.current;if(o||n.sheet)return n.trick.length?null:n.last_trick;let d=n.trick.length>0&&s.length>0,p=t||d||n.trick.some(h=>h.seat===r);return u||p?null:n.last_trick}function Ku(e){let{view:t}=e,n={from:{},to:{}},o=t.last_trick;for(let r of t.received)n.from[r]=qt(e,-t.pass_step);for(let r of t.passed)n.to[r]=qt(e,t.pass_step);for(let r of[...t.trick,...o?.cards??[]])n.from[r.card]=r.seat;if(o)for(let r of o.cards)n.to[r.card]=o.winner;return n}function Vu(e,t,n){let{view:o,pack:r}=e,[s]=o.trick,a=s&&de(s.card,r);return o.hand.some(u=>de(u,r)===a)?i("trick.follow",{suit:i(`suit.${a}`)}):t.whyNot(e,n)}function zu(e,t,n){if(!e.legal.length)return Ae(e);if(t?.card)return i("trick.confirm",{card:B(t.card,e.pack)});let o=n.find(r=>r.barred)?.barred;return`${i("turn.yours")}. ${o??i(e.view.trick.length?"trick.any":"trick.lead")}`}function Qu({stage:{view:e,names:t,pack:n}}){let{last_trick:o,received:r}=e;if(!o)return r.length>0&&l`
        <div class="memory" title=${i("pass.received")}>
          <small>${i("pass.received")}</small>
          <span><${Y} cards=${r} pack=${n} /></span>
        </div>
      `;let s=o.cards.map(({seat:a,card:c},u)=>({card:c,name:t[a],marks:[...u?[]:[i("trick.led")],...a===o.winner?[i("trick.won")]:[]]}));return l`
    <${To}
      key=${e.deal}
      title=${i("trick.last")}
      summary=${i("told.trick",{name:t[o.winner],points:xe(o.points)})}
      cards=${s}
      pack=${n}
    />
  `}function Qi(e,t,{card:n,pass:o}){let r=e;return{view:n?{...gn(r,t,[n]),trick:[...r.trick,{seat:t,card:n}]}:{...gn(r,t,o??[]),passed:o??[]},events:[]}}var Yu={dealt:"shuffle",passed:"deal",laid:"card",trick:"capture"};function Ju({stage:{view:e,seats:t},seat:n,rules:o}){if(e.passing){let a=e.to_move.includes(n);return!t[n]?.away&&!t[n]?.stand_in&&l`
        <em class="status">${i(a?"pass.choosing":"pass.ready")}</em>
      `}let r=e.sheet?.points[n]??e.points[n],s=o.lowestWins?-r:r;return l`
    <span key=${r} class=${N({points:!0,up:s>0,down:s<0})}>
      <span class="unseen">${i("sheet.deal")}</span>
      ${r?xe(r):"+0"}
    </span>
  `}function Xu(e,t){let{names:n,pack:o,view:r}=t;return e.type==="laid"?i("told.played",{name:n[e.seat],card:B(e.card,o)}):e.type==="trick"?i("told.trick",{name:n[e.seat],points:xe(e.points)}):e.type==="passed"&&r.received.length?i("told.received",{cards:ae(r.received,o)}):e.type==="chose"?i("told.chose",{name:n[e.seat]}):null}var Po=e=>({family:"trick",pack:e.pack,handSize:(t,n)=>Math.floor(Mt(e.pack(t)).length/n),faceUp:()=>0,lowestWins:e.lowestWins,penalties:e.penalties,Board:t=>l`
    <${Vi} ...${t} rules=${e} />
  `,Tally:t=>l`
    <${Ju} ...${t} rules=${e} />
  `,foresee:Qi,tell:Xu,sound:({type:t})=>Yu[t]??null});var[Kr,Yi]=["12s","11d"],Vr={french:!0,aceHigh:!0,starred:Kr},ef={3:["2d"],5:["2d","2c"],6:["2d","3d","2c","3c"]},zr=e=>ef[e]??[],Ji=e=>["2c","3c"].find(t=>!zr(e).includes(t))??"4c",Xi=e=>i("lesson.first_lead",{card:B(Ji(e),Vr)}),ec=()=>i("trick.lead.broken",{suit:i("suit.hearts")});function tf({view:e,options:t,seats:n}){return e.trick.length?i("error.bad_discard"):e.last_trick?t.queen_breaks?i("trick.lead.queen_breaks"):ec():Xi(n.length)}function nf(e,t){let n=t%2?"lesson.pass.rotate.odd":"lesson.pass.rotate",[o,r]=[Number(e.pass_count),zr(t)];return[["12s 1h 13s →",i("lesson.hearts.1",{n:Qr.handSize(e,t)}),r.length>0&&i("lesson.left_out",{cards:ae(r,Vr)}),i(o?n:"lesson.pass.none",{n:o})],[`${Ji(t)} 9c 1c 5d`,Xi(t),i("lesson.follow")],["7h +1 12s +13",i("lesson.hearts.2"),i("error.bad_discard"),!e.queen_breaks&&ec()],["1h 2h … 13h 12s",i("lesson.hearts.3")]]}var Qr={...Po({pack:()=>Vr,trickPoints:0,lowestWins:!0,penalties:e=>[...Mt(e).filter(t=>wt(t)==="h"),Kr],prize:e=>e.jack_of_diamonds?Yi:void 0,whyNot:tf}),leftOut:zr,cover:"1h 12s 13h",lesson:nf,houseRules:{jack_of_diamonds:`${Yi} −10`,queen_breaks:`${Kr} → 5h`}};function tc(e,t,n){let o=Mt({french:e}).filter(s=>wt(s)===t),r=Object.fromEntries(o.map(s=>[s,L(s)]));return{french:e,aceHigh:!0,costs:{...r,...n}}}var of=4,nc={italian:{pack:{...tc(!1,"c",{"1c":15,"8e":31}),uomoNero:"8e"},pictures:["8e 10c 3b →","4b 10b 1b 6b +10","8e 1c 10c 2c","1c 2c … 10c 8e"]},french:{pack:tc(!0,"h",{"1h":14,"12s":26}),pictures:["12s 13h 3c →","4c 13c 1c 6c +10","12s 1h 13h 2h","1h 2h … 13h 12s"]}},oc=e=>e.deck==="french"?"french":"italian";function rf(e){let t=oc(e),{pack:n,pictures:o}=nc[t],{pass_count:r,pass_to:s,first_lead:a,lead_penalty_suit:c}=e,[u,d]=e.cappotto.map(xe),p=i(n.french?"suit.hearts":"suit.cups");return[[o[0],i("lesson.peppa.1",{n:Yr.handSize(e,of)}),i(r?`lesson.pass.${s}`:"lesson.pass.none",{n:Number(r)})],[o[1],a!=="after_dealer"&&i("lesson.first_lead",{card:B(`${a}`,n)}),i("lesson.follow"),i("lesson.peppa.2")],[o[2],i(`lesson.peppa.3.${t}`),c!=="always"&&i(`trick.lead.${c}`,{suit:p})],[o[3],i("lesson.peppa.4",{taker:u,others:d})]]}var Yr={...Po({pack:e=>nc[oc(e)].pack,trickPoints:10,penalties:e=>Object.keys(e.costs??{}),whyNot:({options:e,pack:t},n)=>i(`trick.lead.${e.lead_penalty_suit}`,{suit:i(`suit.${de(n,t)}`)})}),cover:"1c 9c 8e",lesson:rf};var sf=10,[sc,af,ac]=[3,9,10],cf={[af]:"Scopone",[ac]:"Scopone scientifico"},kn=e=>Number(e.hand??sc),rc=e=>kn(e)===ac?0:4,ic={...ft,handSize:kn,faceUp:rc,redeals:e=>e.filter(t=>L(t)===sf).length>=3,title:e=>cf[kn(e)],cover:"9b 1o 10c",lesson:e=>[["5c = 5b",i(rc(e)?"lesson.scopa.deal":"lesson.scopa.deal_all",{n:kn(e)}),i("lesson.scopa.1")],["9o = 6e + 3c",i("lesson.scopa.2")],["7c = 4o + 3b ★",i("lesson.scopa.3")],["7o 7c 6e 1b",i("lesson.primiera"),i("lesson.primiera.values")],kn(e)===sc&&["1o 3c 5e 7b … 10o",i("lesson.scopa.scopone")]],houseRules:{napola:"1o 2o 3o +3",re_bello:"10o +1",ace_takes_all:"1e → 7o 4c 9b"}};var Ce={escoba:Ai,peppa:Yr,scopa:ic,hearts:Qr,cassino:Li},Zt=[],De={privateOnly:!1,hasRatings:!1,hasPublicRooms:!1};async function cc(){let e=await je("/games");De.privateOnly=!!e.private_only,De.hasRatings=!!e.has_ratings,De.hasPublicRooms=!!e.has_public_rooms,Zt.splice(0,1/0,...e.games.filter(t=>t.id in Ce).map(lf))}var lf=e=>({...e,get title(){return pe(`game.${e.id}`)?i(`game.${e.id}`):e.title}}),xn=e=>Zt.find(t=>t.id===e)??Zt[0],He=({game:e,options:t})=>Ce[e]?.title?.(t)??xn(e).title;function lc(e,t){let n=Object.entries(e.options.properties);return{...Object.fromEntries(n.map(([o,r])=>[o,r.default??null])),...t}}function uf(){let e=fe.value.pathname==="/me"?null:kt.value;return e==="banned"?{text:"error.banned",remedy:"me.erase",path:"/me"}:e?{text:"name_removed",remedy:"name_removed.choose",path:"/me"}:zn.value?{text:"forgetful",remedy:"recovery.create",path:"/me#recovery"}:null}function uc(){let[e,t]=O("");I(()=>t(""),[kt.value]);let n=uf();if(!n||n.text===e)return null;let o=()=>t(n.text);return l`
    <aside class="guest-warning" role="alert">
      <p>
        ${`${i(n.text)} `}
        ${n.remedy&&l`
            <a href=${w(n.path??"/")} onClick=${o}>${i(n.remedy)}</a>
          `}
      </p>
      <${Oe} name="close" label=${i("close")} onClick=${o} />
    </aside>
  `}function pt(e,t=je){let[n,o]=O({key:null}),[r,s]=O({quiet:!1});I(()=>{let u=!0,d=p=>o(h=>r.quiet&&h.key===e&&h.data?h:{key:e,error:p});return e!==null&&t(e).then(p=>u&&o({key:e,data:p}),p=>u&&d(p)),()=>{u=!1}},[e,r]);let{data:a,error:c}=n.key===e?n:{};return{data:a,error:c,reload:()=>s({quiet:!1}),refresh:()=>s({quiet:!0})}}function R$(e,t,n=je){let o=pt(e,n),[r,s]=O({after:null,pages:[]}),a=r.after===o.data?r.pages:[],c=o.data?[o.data,...a]:[],u=c.at(-1)?.next,d=qe(async()=>{s({after:o.data,pages:[...a,await n(`${e}&offset=${u}`)]})});return{...o,rows:c.flatMap(p=>p[t]),more:u?d:null}}function qe(e){let t=P(!1);return async(...n)=>{t.current||(t.current=!0,await e(...n).catch(Rt),t.current=!1)}}var ff=40,Ee=({label:e,choices:t,value:n,onChange:o,kind:r=""})=>l`
  <fieldset class="choices ${r}">
    <legend>${e}</legend>
    <div>
      ${t.map(s=>l`
          <label>
            <input
              type="radio"
              name=${e}
              checked=${s.value===n}
              onChange=${()=>o(s.value)}
            />
            <span>
              ${s.label}${s.note&&l`
                  <small>${s.note}</small>
                `}
            </span>
          </label>
        `)}
    </div>
  </fieldset>
`,fc=({label:e,choices:t,value:n,onChange:o,bare:r})=>l`
  <label class="field">
    <span class=${r?"unseen":""}>${e}</span>
    <select onChange=${s=>o(t[+kr(s)].value)}>
      ${t.map((s,a)=>l`
          <option value=${a} selected=${s.value===n}>${s.label}</option>
        `)}
    </select>
  </label>
`,pc=({label:e,on:t,onChange:n})=>l`
  <label class="switch">
    <span>${e}</span>
    <input type="checkbox" role="switch" checked=${t} onChange=${()=>n(!t)} />
  </label>
`,wn=({label:e,onInput:t,...n})=>l`
  <label class="field">
    <span>${e}</span>
    <input onInput=${o=>t(kr(o))} ...${n} />
  </label>
`,Bo=e=>l`
  <${wn}
    label=${i("your_name")}
    required
    maxlength=${ff}
    dir="auto"
    autocomplete="nickname"
    ...${e}
  />
`;var pf=["1o","8c","9e","10b"],df={french:!1},mf={value:"8 · 9 · 10",printed:"10 · 11 · 12"},dc=()=>l`
  <${Ee}
    kind="deck-choices"
    label=${i("deck")}
    value=${Xn.value}
    onChange=${e=>Xn.value=e}
    choices=${ia.map(e=>({value:e,label:i(`deck.${e}`),note:e==="auto"?i(`deck.${br()}`):void 0}))}
  />
  <div class="deck-preview">
    ${pf.map(e=>l`
        <${Me} card=${e} pack=${df} />
      `)}
  </div>
  <${Ee}
    label=${i("corners")}
    value=${cn.value}
    onChange=${e=>cn.value=e}
    choices=${ca.map(e=>({value:e,label:mf[e],note:i(`corners.${e}`)}))}
  />
  <${Ee}
    label=${i("order")}
    value=${$n.value}
    onChange=${li}
    choices=${ci.map(e=>({value:e,label:i(`order.${e}`)}))}
  />
  <p class="aside">${i("order.by_hand")}</p>
`;var hf=e=>tn(e).catch(()=>Rt(new z("offline"))),Jr=({label:e,setting:t})=>l`
  <${pc}
    label=${e}
    on=${t.value}
    onChange=${()=>t.value=!t.value}
  />
`,_f=()=>l`
  <${Jr} label=${i("chat.show")} setting=${Fs} />
`,mc=()=>l`
  <${fc}
    label=${i("language")}
    value=${Se()}
    onChange=${hf}
    choices=${Object.entries(pr).map(([e,t])=>({value:e,label:t}))}
  />
  <${Ee}
    label=${i("theme")}
    value=${Yt.value}
    onChange=${e=>Yt.value=e}
    choices=${Ds.map(e=>({value:e,label:i(`theme.${e}`)}))}
  />
  <${dc} />
  <${Ee}
    label=${i("play_by")}
    value=${Xt.value}
    onChange=${e=>Xt.value=e}
    choices=${[{value:!0,label:i("play_by.tap")},{value:!1,label:i("play_by.button")}]}
  />
  <${Ee}
    label=${i("pace")}
    value=${ur.value}
    onChange=${e=>ur.value=e}
    choices=${qs.map(e=>({value:e,label:i(`pace.${e}`)}))}
  />
  <${Jr} label=${i("play_forced")} setting=${Fn} />
  <${Jr} label=${i("sound")} setting=${Zs} />
  <${_f} />
  <a class="button quiet" href=${w("/static/LICENSES.txt")} target="_blank">${i("licences")}</a>
`;function $f(e){I(()=>{document.title=e?`${e} · Sobremesa`:"Sobremesa"},[e])}function oe({title:e,kind:t="",tools:n,children:o}){let[r,s]=O(!1),a=P(null);return $f(e),I(()=>{document.activeElement===document.body&&a.current?.focus({preventScroll:!0})},[]),l`
    <header class="masthead">
      <a class="brand" href=${w("/")}>
        <img src=${w("/static/icons/icon.svg")} alt="" />
        Sobremesa
      </a>
      ${n??l`
          <a
            class="icon-button"
            href=${w("/me")}
            aria-label=${i("me.title")}
            title=${i("me.title")}
          >
            <${Ye} name="person" />
          </a>
        `}
      <${Oe} name="gear" label=${i("settings")} onClick=${()=>s(!0)} />
    </header>
    <main class="page ${t}" tabindex="-1" ref=${a}>
      ${e&&l`
          <h1>${e}</h1>
        `}
      ${o}
    </main>
    ${r&&l`
        <${vn} title=${i("settings")} onClose=${()=>s(!1)}><${mc} /><//>
      `}
  `}var Ft=({error:e,reload:t})=>e?l`
        <div class="panel centred">
          <p role="alert">${xt(e)}</p>
          ${t&&l`
              <button class="button" onClick=${t}>${i("retry")}</button>
            `}
          <a class="button" href=${w("/")}>${i("home")}</a>
        </div>
      `:l`
        <p class="loading" role="status">${i("loading")}</p>
      `,l0=({more:e})=>e&&l`
    <button class="button" onClick=${e}>${i("more")}</button>
  `;var hc=200,vf=["target","max_deals"],gf={teams:4,sides:6};function dt({target:e,max_deals:t},n=""){let o={target:Number(e),n:Number(t)};return e===null&&t===hc?i("clock.none"):e===null?i("ending.deals",o):t!==hc?i("ending.either",o):i(Ce[n]?.lowestWins?"ending.limit":"ending.target",{...o,n:o.target})}var Do=(e,t)=>i(pe(`option.${t}.${e}`)?`option.${t}.${e}`:`option.${t}`);function Ho(e,t,n,o=t[n]){if(typeof o=="boolean")return i(o?"yes":"no");if(Array.isArray(o))return o.map(xe).join(" / ");let r=`option.${n}.${o}`;return pe(r)?i(r):typeof o=="string"?B(o,Ce[e].pack(t)):`${o}`}function _c(e,t,n){let[o,r]=[Do(e,n),Ho(e,t,n)];return n==="sides"?r:t[n]===!0?o:i("labelled",{label:o,text:r})}var h0=(e,t)=>Object.keys(Ce[e].houseRules??{}).filter(n=>t[n]),qo=({seats:e,options:t})=>Object.keys(t).filter(n=>!vf.includes(n)&&(gf[n]??e.length)===e.length);function _0({room:e,maxDeals:t}){let{game:n,options:o}=e,r=[[i("ending"),dt({...o,max_deals:t??o.max_deals},n)],...qo(e).map(s=>[Do(n,s),Ho(n,o,s)]),[i("clock"),e.turn_seconds?Wn(e.turn_seconds):i("clock.none")],...e.rated?[[i("rated"),i("yes")]]:[]];return l`
    <dl class="facts">
      ${r.map(([s,a])=>l`
          <div>
            <dt>${s}</dt>
            <dd>${a}</dd>
          </div>
        `)}
    </dl>
  `}var yf=50,Zo=j("last-seen",[]),$c=e=>Zo.peek().some(t=>t.code===e&&t.over);function bf({code:e,match:t}){return Zo.peek().find(o=>o.code===e&&o.match===t)??{code:e,match:t,position:"",sheet:-1,over:!1}}function g0(e,t){let n=Zo.peek().filter(({code:o})=>o!==e.code);Zo.value=[{...bf(e),...t},...n].slice(0,yf)}var Xr=({code:e,slow:t,phase:n,seats:o,seat:r})=>!!t&&n==="finished"&&r!==null&&!o[r]?.ready&&!$c(e),es=e=>Xr(e)||e.your_turn&&(!!e.slow||e.seats.filter(t=>t?.person).length>1),Fo=({slow:e,phase:t,seat:n,your_turn:o})=>!!e&&t==="playing"&&n!==null&&!o,kf=({at:e,coming:t})=>[zs(e),t.length&&i("plan.count",{n:t.length})].filter(Boolean).join(" · ");function xf({game:e,closes:t,closed:n},o){let r=!n,s=t?i(r?"daily.until":"daily.ended",{time:Vs(t)}):"";return{title:i("daily"),notes:[`${xn(e).title} · ${Ks(o)}`,s],status:i(r?"table.resume":"table.closed"),lit:r}}function wf(e,t){let n=He(e),o=(e.people??[]).filter(c=>!c.away&&!c.elsewhere&&c.person!==e.person),r=o.length?i("table.here",{names:Te(o.map(we))}):"",s=Te(Gn(e.seats).filter(Boolean)),a=e.name?[r||e.slow&&s||i("invite.nobody"),n]:[e.person&&r||s,dt(e.options,e.game)];return e.kind==="tournament"&&(a[1]=i("tournament.title")),e.slow&&(a[1]+=` · ${i("slow")}`),{title:e.name??n,notes:e.plan?[...a,kf(e.plan)]:a,status:Mf(e,t),lit:e.your_turn||Xr(e)||!!(e.name&&r&&!Fo(e))}}function Mf(e,t){let n=e.seats.filter(o=>!o).length;return e.your_turn?i("turn.yours"):Xr(e)?i("slow.result"):Fo(e)?i("slow.their_turn"):e.name&&e.phase!=="playing"?i("join"):t?i("table.resume"):e.phase==="lobby"&&n?i("chairs.free",{n}):i(e.person?`phase.${e.phase}`:"watch")}function Sf({room:e,leading:t}){let{title:n,notes:o,status:r,lit:s}=e.daily?xf(e,e.daily):wf(e,t);return l`
    <li>
      <a href=${w(`/r/${e.code}`)}>
        <span class="who">
          <bdi translate=${!1}>${n}</bdi>
          ${o.map(a=>l`
              <small>${a}</small>
            `)}
        </span>
        <span class=${N({pill:!0,lit:s,primary:t})}>${r}</span>
      </a>
    </li>
  `}var vc=({rooms:e,leading:t})=>l`
  <ul class="rows">
    ${e.map((n,o)=>l`
        <${Sf} key=${n.code} room=${n} leading=${t&&!o} />
      `)}
  </ul>
`;async function Of(e,t){try{await navigator.clipboard.writeText(e)}catch{let n=Object.assign(document.createElement("textarea"),{value:e});t.after(n),n.select();let o=document.execCommand("copy");if(n.remove(),!o)return At(i("copy.failed"))}At(i("copy.done"))}var ts=({text:e,label:t})=>l`
  <button
    class="button"
    onClick=${n=>Of(e,n.currentTarget)}
  >
    <${Ye} name="copy" />
    ${t}
  </button>
`,Cf=({text:e,label:t})=>l`
  <div class="buttons">
    <${ts} text=${e} label=${t} />
    ${"share"in navigator&&l`
        <button class="button" onClick=${()=>navigator.share({text:e}).catch(()=>{})}>
          <${Ye} name="share" />
          ${i("share")}
        </button>
      `}
  </div>
`,Ef=e=>e.split(/(--\w+)/).map((t,n)=>n%2?l`
          <code class="flag">${t}</code>
        `:t),L0=({picture:e,children:t})=>l`
  <div class="shared-link">
    <img class="qr" src=${e.qr} alt=${i("qr")} />
    <div>
      ${t}
      <p class="address">${e.url}</p>
    </div>
  </div>
  <${Cf} text=${e.url} label=${i("copy.link")} />
  ${/^https?:\/\/(localhost|127\.|\[::1\])/.test(e.url)&&l`
      <p class="aside">${Ef(i("invite.local"))}</p>
    `}
`;var Nf=/\/carry(\?room=\w+)?#[\w-]+/,Tf=()=>/iPhone|iPad|Macintosh/.test(navigator.userAgent)&&navigator.maxTouchPoints>0,gc=()=>"standalone"in navigator&&navigator.standalone===!0,j0=()=>isSecureContext&&Tf()&&!gc();function W0({room:e}){let t=pt(`/me/transfers${e?`?room=${e}`:""}`,n=>st("POST",n));return l`
    <p>${i("push.iphone")}</p>
    <ol class="push-steps">
      <li>
        <p>${i("push.iphone.copy")}</p>
        ${t.data?l`
                <${ts} text=${t.data.url} label=${i("copy.link")} />
              `:l`
                <${Ft} ...${t} />
              `}
      </li>
      <li>${i("push.iphone.add")}</li>
      <li>${i("push.iphone.open")}</li>
    </ol>
  `}function yc(){let[e,t]=O("");return!gc()||C.value.name?null:l`
    <form class="panel inline" onSubmit=${We(()=>{let o=Nf.exec(e)?.[0];o?Ue(o):At(i("push.paste.wrong"))})}>
      <${wn} label=${i("push.paste")} value=${e} onInput=${t} required />
      <button class="button">${i("continue")}</button>
    </form>
  `}var Lf=/\/r\/([a-z0-9-]+)/i,Af=/\b([A-Z0-9]{3}[ -]?){2}[A-Z0-9]{3}\b/,ns=F(null),mt=()=>({value:ns.value??C.value.name,onInput:e=>ns.value=e});async function Uo(e=mt().value){await ra(e),ns.value=null}var Ut=new Map;function bc(e,t){Ut.set(e,t),Ue(`/r/${e}`)}async function Rf(e,t=[]){bc((await st("POST","/rooms",e)).code,t)}function os(e,t,n=e.presets[0]){let[o]=n.seats?.length?n.seats:e.seats,r=Array.from({length:o-1},(s,a)=>({type:"add_bot",seat:a+1,level:t}));return Rf({game:e.id,seats:o,options:n.options},[...r,{type:"start"}])}async function Q0(e){bc((await st("POST",`/daily?game=${e}`)).code,[])}function kc(e){let n=(e.match(Lf)?.[1]??e.match(Af)?.[0]??e).replace(/[^a-z0-9]/gi,"");if(!n)throw new z("unknown_room");Ue(`/r/${n.toUpperCase()}`)}var If=12*36e5,xc={code:"",name:"",seen:0},ht=j("tournament",xc),Pf=()=>Date.now()-ht.value.seen<If?ht.value:null;function nv(e,t){let n=ht.peek().code===e?ht.peek().name:"";ht.value={code:e,name:t??n,seen:Date.now()}}function ov(e){ht.peek().code===e&&(ht.value=xc)}function wc(){let e=Pf();return e?l`
    <div class="panel rows">
      <a href=${w(`/t/${e.code}`)}>
        <bdi class="who">${e.name||i("tournament.title")}</bdi>
        <span class="pill lit">${i("tournament.back")}</span>
      </a>
    </div>
  `:null}var Bf=3,Mc=2,Df=1e4;function Oc(){let e=Hf(),t=e.length>0&&rs(e[0])>0,n=t&&!Fo(e[0]),o=e.length>0&&l`
      <${qf} rooms=${e} leading=${n} />
    `,r=[["/daily","calendar",i("daily"),i("daily.pitch")],...De.hasPublicRooms?[["/lobby","people",i("lobby"),i("lobby.pitch")]]:[],...De.hasRatings?[["/ratings","trophy",i("ratings"),i("ratings.pitch")]]:[]].slice(0,De.privateOnly?1:void 0);return l`
    <${oe} title="" kind="home">
      <h1>${i("home.title")}</h1>
      <p class="lead">${i("home.lead")}</p>
      <${yc} />
      <${wc} />
      ${t&&o}
      <div class="games">
        ${Zt.slice(0,Mc).map(s=>l`
            <${Zf} game=${s} leading=${!n} />
          `)}
        <ul class="panel rows more-games" aria-label=${i("games.more")}>
          ${Zt.slice(Mc).map(s=>l`
              <${Ff} game=${s} />
            `)}
        </ul>
      </div>
      ${!t&&o}
      <div class="pair">
        <section class="panel">
          <${Ee}
            label=${i("level")}
            value=${Jt.value}
            onChange=${s=>Jt.value=s}
            choices=${Hs.map(s=>({value:s,label:i(`level.${s}`)}))}
          />
        </section>
        <${Uf} />
      </div>
      <nav class="places">
        ${r.map(([s,a,c,u])=>l`
            <a class="panel" href=${w(s)}>
              <${Ye} name=${a} />
              <span class="who">
                ${c}
                <small>${u}</small>
              </span>
            </a>
          `)}
      </nav>
      <div class="buttons">
        ${!De.privateOnly&&!De.hasPublicRooms&&l`
            <a class="button quiet" href=${w("/lobby")}>${i("home.strangers")}</a>
          `}
        ${!C.value.token&&l`
            <a class="button quiet" href=${w("/recover")}>${i("recover.link")}</a>
          `}
      </div>
    <//>
  `}function rs(e){return es(e)?3:e.name?2:e.phase==="finished"?0:1}var Sc=({name:e,daily:t,slow:n,phase:o,people:r=[]})=>!e&&!t&&!n&&o!=="lobby"&&r.length===1;function Hf(){let{data:e,refresh:t}=pt("/me/tables",na);return wo(()=>document.hidden||t(),Df),ii(t),(e?.rooms??[]).filter(n=>!(n.daily&&n.phase==="finished")).sort((n,o)=>rs(o)-rs(n))}function qf({rooms:e,leading:t}){let[n,o]=O(!1),r=e.filter(a=>!Sc(a)||a===e.find(Sc)),s=n?e:r.filter((a,c)=>c<Bf||es(a));return l`
    <section class="panel">
      <h2>${i("your_tables")}</h2>
      <${vc} rooms=${s} leading=${t} />
      ${s.length<e.length&&l`
          <button class="button quiet" onClick=${()=>o(!0)}>${i("more")}</button>
        `}
    </section>
  `}function Zf({game:e,leading:t}){let n=qe(()=>os(e,Jt.value)),o=Ce[e.id];return l`
    <section class="game" aria-label=${e.title}>
      <div class="cover" aria-hidden="true">
        <${ho} line=${o.cover} pack=${o.pack({})} />
      </div>
      <div class="about">
        <h2>${e.title}</h2>
        <p>${i(`pitch.${e.id}`)}</p>
        <a href=${w(`/rules/${e.id}`)}>${i("how_to_play")}</a>
      </div>
      <div class="buttons">
        <button class=${N({button:!0,primary:t})} onClick=${n}>
          ${i("play.bots")}
        </button>
        <a class="button" href=${w(`/host?game=${e.id}`)}>${i("play.friends")}</a>
      </div>
    </section>
  `}function Ff({game:e}){let t=qe(()=>os(e,Jt.value));return l`
    <li aria-label=${e.title}>
      <a class="who" href=${w(`/rules/${e.id}`)}>
        ${e.title}
        <small>${i(`pitch.${e.id}`)}</small>
      </a>
      <button class="button" onClick=${t}>${i("play.bots.short")}</button>
      <a class="button" href=${w(`/host?game=${e.id}`)}>${i("play.friends.short")}</a>
    </li>
  `}function Uf(){let[e,t]=O(""),n=qe(async()=>kc(e));return l`
    <form class="panel inline" onSubmit=${We(n)}>
      <${wn}
        label=${i("code.ask")}
        value=${e}
        onInput=${t}
        required
        placeholder="ACD-347-KMX"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck=${!1}
      />
      <button class="button">${i("join")}</button>
    </form>
  `}var jf=["sobremesa.v1.msgpack","sobremesa.v1.omit-same-room"],Wf=7e3,Gf=3e4;function Cc(e){let[t,{token:n,name:o}]=[ue.invite,C.peek()];return t?.code!==e||performance.now()>Gf||n&&(!o||t.people?.some(s=>s.name===o))?void 0:t}var Kf=e=>w(`/ws/v1/${e}`),_t=null,Ec=e=>_t?.code===e&&performance.now()<_t.until&&_t.socket.readyState<=WebSocket.OPEN?_t.socket:null;function Vf(e){let t=Ec(e);t||_t?.socket.close(),_t=null;let n=location.origin.replace("http","ws")+Kf(e);return t??new WebSocket(n,jf)}function Nc(e){Ec(e)||(_t={code:e,socket:Vf(e),until:performance.now()+Wf})}var zf=800,Qf=["offline","unavailable","rate_limited"],jo=e=>e instanceof z&&Qf.includes(e.code);function Av({socket:e}){let[t,n]=[e.troubled.value,e.blocked.value],o=lt(t,zf)&&t,r=i(n?"blocked":"reconnecting");return l`
    <div role="status">
      ${o&&l`
          <p class="reconnecting">${r}</p>
        `}
    </div>
  `}function Rv({socket:e}){let t=e.ended.value,n=t?.code==="unauthorized"?i("signed_out"):t&&xt(t);return l`
    <${oe} title=${i("invite.title")} kind="narrow">
      <div class="panel centred">
        <p role="alert">${n??i("blocked")}</p>
        ${!t&&l`
            <p class="aside">${i(`blocked.${e.blocked.value}`)}</p>
          `}
        ${t?.code==="unauthorized"&&l`
            <button class="button primary" onClick=${()=>location.reload()}>
              ${i("signed_out.join")}
            </button>
            <a class="button" href=${w("/recover")}>${i("recover.link")}</a>
          `}
        ${t?.code==="locked"&&l`
            <button class="button primary" onClick=${()=>location.reload()}>${i("knock")}</button>
          `}
        <a class="button" href=${w("/")}>${i("home")}</a>
      </div>
    <//>
  `}var Yf=3e3;function Tc({code:e,onAdmitted:t}){let[n,o]=O(null),r=qe(async()=>{await Uo(),o("waiting")});return I(()=>{if(n!=="waiting")return;let[s,a]=[0,!0];async function c(){try{let u=await st("POST",`/rooms/${e}/knock`),d=u.answer==="admitted"&&await je(`/rooms/${e}`);if(a&&d)return t(d);if(a&&u.answer==="declined")return o("declined")}catch(u){if(a&&!jo(u))return Rt(u),o(null)}a&&(s=setTimeout(c,Yf))}return c(),()=>{a=!1,clearTimeout(s)}},[n]),l`
    <${oe} title=${i("knock.title")} kind="narrow welcome">
      ${n?l`
              <section class="panel centred">
                <p role="status">${i(`knock.${n}`)}</p>
                <a class="button" href=${w("/")}>${i("home")}</a>
              </section>
            `:l`
              <p class="lead">${i("knock.how")}</p>
              <form class="panel" onSubmit=${We(r)}>
                <${Bo} ...${mt()} />
                <button class="button primary">${i("knock")}</button>
              </form>
              <a class="button quiet" href=${w(`/recover?room=${e}`)}>${i("recover.link")}</a>
            `}
    <//>
  `}var $t=e=>e.people??[],Lc=e=>!e.away&&!e.elsewhere,vt=e=>$t(e).filter(Lc),Ac=e=>[...$t(e),...e.absent??[]];function Wo(e,t){if(!t)return;let n=Ac(e);return n.find(o=>o.person===t)??n.find(o=>o.formerly?.includes(t))}var zv=(e,t)=>we(Wo(e,t)??{name:""}),Qv=(e,t)=>Gn(e.seats)[t];function Jf(e,t){let n=Wo(e,t.person);return n?{...t,person:n.person,name:n.name,alike:n.alike}:t}var Xf=e=>(e.result??[]).map(t=>Jf(e,t));function Yv({room:e,person:t}){let n=Xf(e).findIndex(o=>o.person===t);return n<0?null:n}var Jv=e=>Ac(e).map(({person:t,name:n,alike:o})=>JSON.stringify([t,n,o])).sort().join(),Go=e=>e.kind==="private"?[...$t(e).filter(t=>!Lc(t)),...e.absent??[]]:[],Mn=(e,t)=>e.trim().localeCompare(t.trim(),void 0,{sensitivity:"base"})===0;function ng(e){let t=Wo(e,e.host_person);return t&&!t.away?we(t):""}var ep=(e,t)=>1+(e.queue??[]).findIndex(n=>n.person===t);function og(e){let t=({person:o})=>ep(e,o)||Number.MAX_SAFE_INTEGER;return $t(e).filter(o=>o.seat===null).sort((o,r)=>t(o)-t(r))}var Sn=({kind:e})=>e==="private"||e==="public",rg=e=>Sn(e)&&vt(e).length>e.seats.length,sg=({room:e,seat:t})=>t!==null&&e.seats.every((n,o)=>n?.bot||o===t),Rc=e=>!!e.rated&&e.phase==="playing",Ic=e=>Sn(e)&&!Rc(e),ag=e=>!!e.is_host&&Ic(e.room),ig=({room:e,is_host:t})=>!!t&&e.kind==="private";function cg(e,t){let n=e.seats.findIndex(r=>r?.kept_for&&r.kept_for===t),o=e.seats.some(r=>r?.person===t);return n<0||o||Rc(e)?null:n}function lg(e){if(!Ic(e))return[];let t=[...e.seats.keys()];return[...t.filter(n=>e.seats[n]?.bot&&!e.seats[n].kept_for),...t.filter(n=>e.seats[n]?.kept_for),...t.filter(n=>e.seats[n]?.gone)]}function ug({kind:e,phase:t,seats:n,owner:o,host_person:r}){return e!=="private"||t==="playing"?[]:[...n.keys()].filter(s=>{let a=n[s];return a?.person&&!a.gone&&(a.person!==o||o===r)})}var fg=({room:e,seat:t,is_host:n})=>n||t!==null&&!vt(e).some(o=>o.person===e.host_person);function pg(e,t){let n=vt(e),o=n.filter(s=>s.person===e.host_person);if(o.length&&e.host_person!==t.person)return o;let r=n.filter(s=>s.seat!==null&&s.person!==t.person);return r.length||t.needs_another?r:o}var dg=({room:e,person:t=null,is_host:n})=>(e.recognised??[]).filter(({person:o,claimed:r,agreed_by:s})=>n||[o,r,s].includes(t));var Ko=(e,t)=>i("labelled",{label:e,text:t}),tp=({game:e,options:t},n)=>Ko(Do(e,n),Ho(e,t,n)),Bc=({turn_seconds:e,slow:t})=>Ko(i(t?"slow.clock":"clock"),e?Wn(e):i("clock.none")),Dc=({aids:e})=>Ko(i("aids.allowed"),i(e===!1?"no":"yes"));function Hc(e){let t=lc(xn(e.game),{});return[...qo(e).filter(o=>o==="sides"||`${e.options[o]}`!=`${t[o]}`).map(o=>_c(e.game,e.options,o)),...e.slow?[i("slow")]:[],...e.turn_seconds?[Bc(e)]:[],...e.aids===!1?[Dc(e)]:[]]}var Pc=e=>[Ko(i("host.seats"),`${e.seats.length}`),dt(e.options,e.game),...qo(e).map(t=>tp(e,t)),Bc(e),Dc(e)];function gg(e,t){if(He(t)!==He(e)){let s=[dt(t.options,t.game),...Hc(t)];return`${i("news.game",{game:He(t)})} ${s.join(" · ")}.`}let n=t.slow!==e.slow&&!t.turn_seconds,o=Pc(n?{...e,slow:t.slow,turn_seconds:null}:e),r=Pc(t).filter(s=>!o.includes(s));return r.length?i("news.rules",{rules:r.join(" · ")}):""}function qc({table:e}){let t=Hc(e);return l`
    <p class="lead">
      ${[e.name&&He(e),dt(e.options,e.game)].filter(Boolean).join(" · ")}
      ${t.length>0&&l`
          <small class="house-rules">${t.join(" · ")}</small>
        `}
    </p>
  `}function Zc({room:e,onEnter:t}){let n=mt(),o=Go(e),r=o.find(S=>Mn(S.name,n.value)),s=e.phase==="lobby"&&e.seats.includes(null),a=Sn(e)||s&&e.kind==="quick",c=()=>Nc(e.code),u=qe(async(S,$e)=>{c();let M=n.value.trim()||$e;await(M||S.length?Uo(M):Jn()),t(S)}),d=()=>u([{type:"ask_seat"}],""),p=e.kind==="quick"?()=>Ue(`/quick?game=${e.game}`):d,h=()=>u([],""),m=({person:S,seat:$e,name:M})=>u([{type:"claim",person:S},...$e===null?[{type:"ask_seat"}]:[]],M),f=[[i("watch"),h]];a&&f.unshift([i(s?"sit":"queue.join"),p]),r&&f.unshift([i("claim.as",{name:we(r)}),()=>m(r)]);let[[_,$],...b]=f,y=o.filter(S=>S!==r),v=y.length>0&&l`
      <section class="panel returning">
        <h2>${i("claim.ask")}</h2>
        <p class="aside">${i("claim.how")}</p>
        <div class="buttons">
          ${y.map(S=>l`
              <button key=${S.person} class="button" onClick=${()=>m(S)}>
                ${i("claim.as",{name:we(S)})}
              </button>
            `)}
        </div>
      </section>
    `,g=Ce[e.game],T=vt(e).find(S=>S.seat!==null&&Mn(S.name,n.value));return l`
    <${oe} title=${e.name??He(e)} kind="narrow welcome">
      <${qc} table=${e} />
      ${!o.length&&l`
          <div class="cover"><${ho} line=${g.cover} pack=${g.pack({})} /></div>
        `}
      ${!s&&v}
      <form
        key="form"
        class="panel"
        onSubmit=${We($)}
        onInput=${c}
        onPointerDown=${c}
      >
        <p class="centred">
          ${np(e)}
          ${!s&&l`
              <small>${i(op(e))}</small>
            `}
        </p>
        <${Bo} ...${n} required=${a} />
        ${T&&e.kind==="private"&&l`
            <p class="aside" role="status">${i("claim.connected",{name:T.name})}</p>
          `}
        <button class="button primary">${_}</button>
        ${b.map(([S,$e])=>l`
            <button type="button" class="button quiet" onClick=${$e}>${S}</button>
          `)}
      </form>
      ${s&&v}
      ${!C.value.token&&l`
          <a class="button quiet" href=${w(`/recover?room=${e.code}`)}>${i("recover.link")}</a>
        `}
    <//>
  `}function np(e){let t=e.slow?$t(e):vt(e);return t.length?i(e.slow?"slow.seated":"invite.seated",{names:Te(t.map(we))}):i("invite.nobody")}function op(e){let{phase:t,seats:n}=e;return Sn(e)?n.some(o=>o?.bot)?t==="playing"?"invite.bot_chair":"invite.next_match":"invite.queue":"invite.full"}var rp=4e3;function Fc({id:e,Room:t}){let[n,o]=O(Ut.has(e)?e:null),[r,s]=O(null),a=pt(n?null:`/rooms/${e}`),c=jo(a.error),u=P(Cc(e)),d=u.current=a.data??(c||!a.error?u.current:void 0),p=d&&!d.removed&&(d.person||d.seat!==null),h=n??(p?d.code:null),m=!h&&(c||d&&!d.removed);wo(()=>document.hidden||a.reload(),m?rp:null);let{token:f}=C.value,_=P(f);I(()=>{_.current!==f&&a.reload(),_.current=f},[f]);function $(g,k){Ut.set(g.code,k),o(g.code)}function b(g){Go(g).some(k=>Mn(k.name,C.value.name))?s(g):$(g,[{type:"ask_seat"}])}if(h)return l`
      <${t} code=${h} />
    `;let y=r??d;if(y&&!y.removed)return l`
      <${Zc} room=${y} onEnter=${$.bind(null,y)} />
    `;if(sn(a.error,"locked"))return l`
      <${Tc} code=${e} onAdmitted=${b} />
    `;let v=y?{error:new z("removed")}:a;return l`
    <${oe} title=${v.error?i("invite.title"):""} kind="narrow">
      <${Ft} ...${v} />
    <//>
  `}var Uc=()=>l`
  <${oe} title=${i("page.missing")} kind="narrow">
    <div class="panel centred">
      <p>${i("page.missing.why")}</p>
      <a class="button primary" href=${w("/")}>${i("home")}</a>
    </div>
  <//>
`,Vo=()=>l`
  <${oe} title=${i("page.failed")} kind="narrow">
    <div class="panel centred">
      <p role="alert">${i("page.failed.why")}</p>
      <button class="button primary" onClick=${()=>location.reload()}>${i("retry")}</button>
    </div>
  <//>
`;var gt=F("loading");async function jc(){try{gt.value=await import("./later-L2PODHAP.js")}catch(e){console.warn(e),gt.value="failed",on()}}var ie=e=>t=>gt.value==="loading"?l`
      <${oe} title=""><${Ft} /><//>
    `:l`
    <${gt.value==="failed"?Vo:gt.value[e]} ...${t} />
  `,sp=ie("Room"),ap={"/":Oc,"/host":ie("Host"),"/lobby":ie("Lobby"),"/quick":ie("Quick"),"/daily":ie("Daily"),"/me":ie("Profile"),"/ratings":ie("Ratings"),"/carry":ie("Carry"),"/recover":ie("Recover"),"/admin":ie("Admin"),"/tournaments":ie("MakeTournament"),"/t/*":ie("TournamentPage"),"/rules/*":ie("Rules"),"/m/*":ie("MatchPage"),"/r/*":({id:e})=>l`
    <${Fc} id=${e} Room=${sp} />
  `};function Wc(){let{pathname:e}=fe.value,[,t,n,...o]=e.split("/"),r=n?["",t,"*",...o].join("/"):`/${t}`;return l`
    <${ap[r]??Uc} key=${e} id=${n} />
    ${typeof gt.value=="object"&&l`
        <${gt.value.Usher} key="usher" />
      `}
  `}var zo=new WeakMap,ss=e=>e.nodeName==="FONT";function ip(e,t){let n=zo.get(e)??new Map;zo.set(e,n);for(let{target:o,oldValue:r}of t)o instanceof Text&&!n.has(o)&&n.set(o,r??"");for(let{removedNodes:o,nextSibling:r}of[...t].reverse())for(let s of o)!(s instanceof Text)||s.parentNode||(n.has(s)||n.set(s,s.data),s.data="",e.insertBefore(s,r?.parentNode===e?r:null))}function cp(e,t){let n=zo.get(e);if(n){zo.delete(e);for(let o of[...e.childNodes].filter(ss))o.remove();for(let[o,r]of n)t.some(({target:s})=>s===o)||(o.data=r)}}function lp(e){let t=new Map;for(let{target:o,removedNodes:r}of e)for(let s of r)t.set(s,o);let n=new Map;for(let o of e){let{target:r}=o,s=r instanceof Text?r.parentNode??t.get(r):r;s&&n.set(s,[...n.get(s)??[],o])}return n}function Gc(e){let t=new MutationObserver(n=>{let r=n.some(({addedNodes:s})=>[...s].some(ss))?ip:cp;for(let[s,a]of lp(n))ss(s)||r(s,a);t.takeRecords()});t.observe(e,{subtree:!0,childList:!0,characterDataOldValue:!0})}var up=2e3,Kc=document.getElementById("app");async function Vc(){let e=yr(),[t,...n]=await Promise.allSettled([tn(),cc(),ue.invite?null:e]),o=[t,...n].every(({status:r})=>r==="fulfilled");o||setTimeout(Vc,up),t.status!=="rejected"&&(Gt(l`
      <${o?Wc:Vo} />
      <${uc} />
      <${Va} />
    `,Kc),o&&(Gs(),await jc(),se(()=>fp(Se()))))}function fp(e){navigator.serviceWorker?.register(w(`/static/service-worker.js?language=${e}`),{scope:w("/")}).catch(console.warn)}Us();Ws();Js();rn(()=>Ut.size||mt().value!==C.peek().name);Gc(Kc);Vc();export{O as a,I as b,X as c,P as d,ge as e,F as f,se as g,j as h,Hs as i,Zs as j,Fs as k,Jt as l,ur as m,w as n,Cp as o,fe as p,Ue as q,Ep as r,Se as s,en as t,_l as u,pe as v,vl as w,i as x,Te as y,Ip as z,mr as A,xe as B,Pp as C,Ks as D,Vs as E,zs as F,Wn as G,we as H,Gn as I,rn as J,on as K,C as L,kt as M,z as N,sn as O,xt as P,an as Q,ta as R,Qn as S,je as T,na as U,st as V,vr as W,Sl as X,yr as Y,Jn as Z,ra as _,ee as $,D as aa,H as ba,uo as ca,me as da,Re as ea,un as fa,Ve as ga,fo as ha,po as ia,Cr as ja,Nt as ka,Ta as la,it as ma,Q as na,he as oa,Ie as pa,x as qa,Z as ra,Aa as sa,A as ta,Pe as ua,Tt as va,U as wa,te as xa,R as ya,Be as za,mo as Aa,_e as Ba,Ld as Ca,ze as Da,Lt as Ea,ye as Fa,L as Ga,de as Ha,Mt as Ia,ln as Ja,B as Ka,St as La,l as Ma,N as Na,kr as Oa,We as Pa,Le as Qa,lo as Ra,Y as Sa,ho as Ta,Ga as Ua,_o as Va,At as Wa,Rt as Xa,vo as Ya,_n as Za,lt as _a,wo as $a,ii as ab,Ye as bb,Oe as cb,vn as db,lh as eb,e_ as fb,Pu as gb,Bu as hb,l_ as ib,Ce as jb,Zt as kb,De as lb,xn as mb,He as nb,lc as ob,pt as pb,R$ as qb,qe as rb,Ee as sb,fc as tb,pc as ub,wn as vb,Bo as wb,_f as xb,mc as yb,$f as zb,oe as Ab,Ft as Bb,l0 as Cb,hc as Db,vf as Eb,dt as Fb,Do as Gb,Ho as Hb,_c as Ib,h0 as Jb,_0 as Kb,bf as Lb,g0 as Mb,es as Nb,vc as Ob,Cf as Pb,L0 as Qb,j0 as Rb,W0 as Sb,mt as Tb,Uo as Ub,Ut as Vb,bc as Wb,Rf as Xb,os as Yb,Q0 as Zb,Pf as _b,nv as $b,ov as ac,Kf as bc,Vf as cc,jo as dc,Av as ec,Rv as fc,$t as gc,vt as hc,Wo as ic,zv as jc,Qv as kc,Jf as lc,Xf as mc,Yv as nc,Jv as oc,Go as pc,Mn as qc,ng as rc,ep as sc,og as tc,Sn as uc,rg as vc,sg as wc,Ic as xc,ag as yc,ig as zc,cg as Ac,lg as Bc,ug as Cc,fg as Dc,pg as Ec,dg as Fc,gg as Gc,qc as Hc,Uc as Ic};
