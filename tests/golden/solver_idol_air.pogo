pogo-replay 2
recording rules=2 ticks=433 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=16ac238658ee596f inputs=5fdcb5d306a8e864 ode=bb85c73917633a6b
rules 2
# With the star, a release at the apex adds another 5 m.
level maps/fair.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

teleport 20,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
1
96 charge
85
expect player.z > 9.6
expect player.z < 10.2

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:4
event 252 bounce power meter=1
event 349 bounce power meter=1 combo=1
pose rider position 0:0,0,0 1:20,40,0 257:20,40,0 260:20,40,0.42 271:20,40,1.57 282:20,40,2.56 293:20,40,3.38 303:20,40,3.98
pose rider position 313:20,40,4.44 323:20,40,4.77 333:20,40,4.95 344:20,40,5 348:20,40,4.97 358:20,40,6.07 367:20,40,6.94
pose rider position 376:20,40,7.71 387:20,40,8.48 397:20,40,9.04 406:20,40,9.43 417:20,40,9.75 428:20,40,9.9 433:20,40,9.91
pose rider meter 0:0 151:0 248:1 251:1 252:0 348:1 349:0
pose rider spring 0:0 167:0.06 252:0.4 254:0.29 257:-0.07 261:0.02 433:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2 60:21.5,40,0.2 64:21.49,40,0.29 67:21.49,40,0.45 74:21.5,40,1.01 78:21.5,40,1.21 85:21.5,40,1.35
pose prop:4 position 107:21.5,40,1.4 159:21.5,40,1.4 252:21.5,40,1.38 255:21.5,40,1.5 261:21.5,40,2.01 275:21.5,40,3.36 285:21.5,40,4.21
pose prop:4 position 295:21.5,40,4.92 305:21.5,40,5.49 315:21.5,40,5.93 326:21.5,40,6.25 337:21.5,40,6.4 348:21.5,40,6.38
pose prop:4 position 349:21.5,40,6.37 356:21.5,40,7.23 364:21.5,40,8.07 374:21.5,40,8.95 384:21.5,40,9.7 395:21.5,40,10.35
pose prop:4 position 406:21.5,40,10.84 417:21.5,40,11.16 428:21.5,40,11.31 433:21.5,40,11.32
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:4 held 0:0 60:0 61:1
pose rider spent 0:0 348:0 349:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:3 turn 433:0.1532,0,0,0.9882
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 433:162.4
check all 0 +rpYOBdsi-UUmEVIX@qCAiKvsm-SW&JZ%wN//cF&!Hm@Ff%OkmG+MnpFbvtP&c+hYH;MzKFXCARLTty!iSv/BXfboAfvmlg+tEMbp@@jbr&@lrghWGIieK/r
check all 40 foHQUhVtNCQx?wV%VfYyAZQJ%a-Sh.PPGLQ!mT@@BYZYxniOBh&n?A?IQgrpwNg&?LscyVn*;Y$EqSJkmkpOaHgTSj;WI*foNQgCmKUrTdG+hfQN@YYxdgDP
check all 80 WZw%B-HMlRsaRN-lsy@vBEDLJRmXhuowAX.Tr%Gpu!qvk;bAhpZtZBBJNEQBmhugv+W.rB%COXJd.Mfpg@G@SGfwTvwoMY$ZUXFKCnKXW*pgQ!fbpsM!nruZ
check all 120 ;Iit-*I?jSwwQ&*qzizDioUgR-@++C@fTfyXQS-%oowOUxh.XE.oNYl%/;*M@;Kxd-cQcYtGUqcftUFkOSS@@eVx;*w+!ryfhl*XAUNLKWiebc;x?w;*Z*w!
check all 160 AKsDgRPhkp@aHK;KLct?px@$RRk@JfY$?xWgsPF!QcslVvANih!oKFXzd;uCPu$V%WFsfnd@+oZfkiEnItUi!y$U&mBfo;fAkBTldByDO+C-*cO*-EAh$OmS
check all 200 OmbSK+YiscODSEIVGLUaNM*VGWTuacOrACqZyf;fVSrmUGFQE*WKyuV;cweXiw%?HKWFeiag-Tyt%Ptjclcm-n%?K?hfCiq?w%AVGycMQzWGUA@EH*aNVDBz
check all 240 *nLMNkMzfIHApSZENWsrMRdrp$+FP*k%%YYfG;Z;JrVEpCYc$.cW&O-TovaASX.@CWY-cTBzN*y%JLbaw+nAOss+RN&OrNqedX?ZdEUac&OrsmhI$.k%&TzS
check all 280 $Je;?cTNvOtCW+WN&+Vl&nAUTaWC@FOlfJWYF%r.;uijCTVH*izFj@fJUef.sCAP!?dMYqAwrgtM.!%!?d?qHbezbEJY*?@!e-yhOfpwR+UaLK*I?OOZvV-Z
check all 320 xJ$wmpIZ+onAlNKkxla%PmAZQV%..q.kc$zg+@KPE?!FVXeGSR$yAWocfR?PavlAFRhG$Mv@UaEKmRHNBYd.lhq*kttxX%/rWTARbt%M!Ee+Qmu/pjgFaQvV
check all 360 wYbuIGKnT%%q??Yj/nD&jvsaPkEgxNRhYnp&IOXED%gOIikfEw/wErHykgXe;.W!q$vR?LwGW@/J!dWviv+j!*b+hfo&DTTinwvxPHcLzjM+vtv;Ef--*zvw
check all 400 ECUhljW.eBBENJI!+.;VpKdAHDhYhIsa-QNXdML$CQ/Xqid?tx@pAFNSWYZa@bJyGgJ-@MPGqtUFz$nfIYDhDHkdgjl+IOumNP?.ge
check input 0 qbM58;M89Ip98q&O94q
check rider 0 dNg-PK+%R1ugya%odS*stvh*j*hczunTjd+cD!YouVuwb?!?-rD*pnqBhRI$Gu!K!A$lu.*lL.bZ?ewB$vg+aHXq.x@XDs*c*!RXv!LvHqIwqshiyN*;XVe+
check rider 120 h*QpmPH*uqJaNCxayUD+Egcj+I-ktjxhvBVC@rUX$wyFuvh*ATifaMgdDtCxmUO!Xh$wp1w?qO@VzydUCai+b!MUvlBC%UfSC@NI?HeM@s+@*ps*UgFagCfQ
check rider 240 xaX/sKj%hULZT%TQpj*FcBiDXN/&JYBxHn/*rFI*uE/rJu$bVc.J;OPkRehvjFBu?g+gmB?XGODZMgxFaY1;f%AuA?XbLJAOHtEUM.&AifOoZYgGC?u/!dax
check rider 360 .u?CvolM&QRCFonywmB.skJFyncvQOUq%Qj%C@oFe;Lcp+fWHgf-?cB!BkC&.;iIKseVY;V!kH
check timing 0 bf/@QcgmEIdIehe-XGCpw1z?pGR!edTQwgn+c*-BiV.!gSqvmMzuyeqA/CK/Zxz*1z&lyCzSKEahJ!Y/UDt*HmsYMed@QkFqsuZYgTarUafqTEaC;lxcjxlV
check timing 120 -KHSWxi+ZyxOh?rFouYm;RGji%&?bY?d+enxwO%BYuakdyATiZTvp.re/cYg;eWNH/-SgmTmsJOku-ne*.$x?mv+zGc%enL.IeImhyFaL@JX.opB&FI$cYAK
check timing 240 Ly$tOt$ezf-vcT!d%rGqn;MUMGivx1ZiFescCoHWhObHBzVm+QtFKT.d!m1-m?TJh+JKjhNhWY$OxwZpbQ%wW$YMn?W?F*lsEyE;w+I*!v.JRp
check grabber 0 A60nTV.%bjWCVhHp1UNl*kh?OXeP+!zGX1MBk*olfmTHztdOZYpmuPrQmk+vnSl!;dM$t?Zmcm?JjPnIuIStRV.RihTVZIg+/W!BYDG.Rv1kPysvZvE*gBbm
check grabber 178 C@*wkQHcKUS1;Dm.$l-Amcjz&hsSUvPQxiuP?fIv.NLieza@MNnvPBST!wsvszBmRZ!U*OgXIaK&eiMJyL&m$MbKF&!j/+ygQJ+eEeLfjvr&PWTvJStRw-Sf
check grabber 298 *ITXk.EOwu+RQLke;Fo-iUPmvofPrjFebxQ;BjpcQoDhUWk$BzKVjh*ULOi1G;zUGXyCh1/-NfZebWtyueBr+Pac;Z%jO&k!;&sUB+KL!UPzFoNFMq/l+o-y
check grabber 418 JHi;Erikryrx*%Cn
check race 0 Ca
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I50!YdAVgVv1FdhL;.c;$CzoQk?*Lxawx!RaoSFkb?%mh!EWOxZIsveN?%T$/cLlF*fH;/LrRpE.gOXt$o?miNg@vAJHEtVNHXMKDJdyiTsxY1D
check prop:4 169 jhnlRDu!n*?eGZfwU+SQiKL%vJ.!+QqHVL1jPxcjnfOjngEFwdYMVsV;QPd&KY1$+1u%WjpK1QV.av*yigVTHhdba!/yxUGQEI?LeFZYC*pRLN-DctwURjrQ
check prop:4 289 IFD/amshtu-hzL-unrYNdV-aWYmWwkYzSEYebB@zeqroycFM;Jg%axSAFfwpuZ1DQ%eP$%xQIGwW/KoUbngKG*JOs%kbaKak1;Dp1D*qXISHcJXQiWunAr@-
check prop:4 409 ieDZ!FmzuAZwARQpz$;XfsCEP
check prop:5 0 Gp/Ue*uR*CG
end 1ba8b3a6d5365060
